// mcs Example.cs Puzzles.cs && mono Example.exe
using System;
using System.Linq;
using System.Text;
using static Puzzles;

static class Example
{
    static void Check(int status, ref puzzles_error error)
    {
        if (status != PUZZLES_OK) throw new ArgumentException(error.message);
    }

    static UIntPtr Count(Array array) => (UIntPtr)array.Length;

    static string Draw(string[] moves, uint width, uint height)
    {
        var grid = new byte[(int)puzzles_sketch_grid_size(width, height, PUZZLES_GRID_TEXT)];
        var error = new puzzles_error();
        Check(puzzles_sketch_draw(moves, Count(moves), width, height, PUZZLES_GRID_TEXT,
            grid, Count(grid), out UIntPtr length, ref error), ref error);
        return Encoding.ASCII.GetString(grid, 0, (int)length);
    }

    static puzzles_rps_scores Score(string guide)
    {
        byte[] text = Encoding.UTF8.GetBytes(guide);
        var error = new puzzles_error();
        Check(puzzles_rps_score(text, Count(text), out puzzles_rps_scores scores, ref error), ref error);
        return scores;
    }

    static uint[] Play(uint[] lines, uint width, uint height)
    {
        var drawn = new uint[(int)puzzles_dots_line_count(width, height)];
        var error = new puzzles_error();
        Check(puzzles_dots_play(lines, Count(lines), width, height,
            drawn, Count(drawn), out UIntPtr count, ref error), ref error);
        return drawn.Take((int)count).ToArray();
    }

    static int MarginOfAnEmptyBoard(uint side)
    {
        UIntPtr size = puzzles_dots_game_size(side, side);
        var game = new uint[((int)size + 3) / 4];
        var options = new puzzles_dots_options();
        var workspace = new byte[(int)puzzles_dots_search_size_for(side, side, ref options)];
        var error = new puzzles_error();
        Check(puzzles_dots_game_init(game, size, side, side, 2, PUZZLES_DOTS_RULES_STANDARD,
            ref error), ref error);
        Check(puzzles_dots_search(game, ref options, workspace, Count(workspace),
            out puzzles_dots_choice choice, ref error), ref error);
        return choice.margin;
    }

    static void Main()
    {
        Console.Write(Draw(new[] { "E7", "W2" }, 5, 1));
        puzzles_rps_scores scores = Score("A Y\nB X\nC Z\n");
        Console.WriteLine($"{scores.part1} {scores.part2}");
        Console.WriteLine(string.Join(" ", Play(new uint[] { 1, 3, 4 }, 2, 2)));
        Console.WriteLine($"the first player wins 2x2 by {MarginOfAnEmptyBoard(2)}");
        try
        {
            Score("A Y\nB Q\n");
        }
        catch (ArgumentException error)
        {
            Console.WriteLine(error.Message);
        }
    }
}
