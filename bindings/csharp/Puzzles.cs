// All of puzzles.h, for P/Invoke. Copy this file; the header's comments are its manual.
//
// A text is a byte[] of UTF-8. A game is a uint[] of puzzles_dots_game_size() / 4 elements, rounded
// up, and an engine is a ulong[]. With no pointers in them, the collector may move them.
//
// Generated from puzzles.h. SPDX-License-Identifier: MIT OR Apache-2.0

using System;
using System.Runtime.InteropServices;

public static class Puzzles
{
    const string Library = "puzzles";

    public const uint PUZZLES_HEADER_VERSION = 66560;
    public const int PUZZLES_OK = 0;
    public const int PUZZLES_ERROR_NULL_POINTER = 1;
    public const int PUZZLES_ERROR_BAD_ARGUMENT = 2;
    public const int PUZZLES_ERROR_BUFFER_TOO_SMALL = 3;
    public const int PUZZLES_ERROR_BAD_INPUT = 4;
    public const int PUZZLES_ERROR_ILLEGAL_MOVE = 5;
    public const uint PUZZLES_SKETCH_MAX_SIDE = 32768;
    public const uint PUZZLES_GRID_TEXT = 0;
    public const uint PUZZLES_GRID_BYTES = 1;
    public const uint PUZZLES_GRID_BITS = 2;
    public const uint PUZZLES_SKETCH_NORTH = 0;
    public const uint PUZZLES_SKETCH_EAST = 1;
    public const uint PUZZLES_SKETCH_SOUTH = 2;
    public const uint PUZZLES_SKETCH_WEST = 3;
    public const uint PUZZLES_RPS_ROCK = 1;
    public const uint PUZZLES_RPS_PAPER = 2;
    public const uint PUZZLES_RPS_SCISSORS = 3;
    public const uint PUZZLES_RPS_LOSE = 0;
    public const uint PUZZLES_RPS_DRAW = 3;
    public const uint PUZZLES_RPS_WIN = 6;
    public const uint PUZZLES_DOTS_MAX_SIDE = 4096;
    public const uint PUZZLES_DOTS_HORIZONTAL = 0;
    public const uint PUZZLES_DOTS_VERTICAL = 1;
    public const uint PUZZLES_DOTS_MAX_PLAYERS = 8;
    public const uint PUZZLES_DOTS_RULES_STANDARD = 0;
    public const uint PUZZLES_DOTS_RULES_CHAIN = 1;
    public const uint PUZZLES_DOTS_LINES_DRAWN = 0;
    public const uint PUZZLES_DOTS_LINES_FREE = 1;
    public const uint PUZZLES_DOTS_LINES_PRESET = 2;
    public const uint PUZZLES_DOTS_LINES_MOVES = 3;
    public const uint PUZZLES_DOTS_LINES_SAFE = 4;
    public const uint PUZZLES_DOTS_LINES_CAPTURES = 5;
    public const uint PUZZLES_DOTS_NO_OWNER = 255;
    public const uint PUZZLES_DOTS_SEARCH_MAX_SIDE = 64;
    public const uint PUZZLES_DOTS_DEFAULT_NODES = 100000;
    public const uint PUZZLES_DOTS_LEVEL_BEST = 0;
    public const uint PUZZLES_DOTS_LEVEL_CAREFUL = 1;
    public const uint PUZZLES_DOTS_LEVEL_RANDOM = 2;
    public const uint PUZZLES_DOTS_LEVEL_SKILL = 100;
    public const uint PUZZLES_DOTS_MAX_SKILL = 10;
    public const uint PUZZLES_DOTS_NOT_JUDGED = 65535;
    public const uint PUZZLES_DOTS_MISTAKE_NONE = 0;
    public const uint PUZZLES_DOTS_MISTAKE_GUESSED = 1;
    public const uint PUZZLES_DOTS_MISTAKE_PROVEN = 2;
    public const uint PUZZLES_DOTS_MOVE_SAFE = 0;
    public const uint PUZZLES_DOTS_MOVE_CAPTURE = 1;
    public const uint PUZZLES_DOTS_MOVE_DOUBLE_DEAL = 2;
    public const uint PUZZLES_DOTS_MOVE_DECLINE = 3;
    public const uint PUZZLES_DOTS_MOVE_SACRIFICE = 4;
    public const uint PUZZLES_DOTS_MOVE_LOONY = 5;

    [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Ansi)]
    public struct puzzles_error
    {
        public ulong index;
        public ulong line;
        public ulong column;
        [MarshalAs(UnmanagedType.ByValTStr, SizeConst = 168)] public string message;
    }

    [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Ansi)]
    public struct puzzles_sketch_move
    {
        public ulong offset;
        public ulong length;
        public uint direction;
        public uint distance;
    }

    [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Ansi)]
    public struct puzzles_sketch_pen
    {
        public uint x;
        public uint y;
    }

    [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Ansi)]
    public struct puzzles_rps_scores
    {
        public ulong rounds;
        public ulong part1;
        public ulong part2;
    }

    [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Ansi)]
    public struct puzzles_rps_round
    {
        public uint shape;
        public uint outcome;
        public uint points;
    }

    [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Ansi)]
    public struct puzzles_dots_location
    {
        public uint row;
        public uint column;
        public uint orientation;
    }

    [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Ansi)]
    public struct puzzles_dots_standing
    {
        public uint player;
        public uint lines_left;
        [MarshalAs(UnmanagedType.ByValArray, SizeConst = 8)] public uint[] scores;
    }

    [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Ansi)]
    public struct puzzles_dots_settings
    {
        public uint width;
        public uint height;
        public uint players;
        public uint rules;
    }

    [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Ansi)]
    public struct puzzles_dots_box
    {
        public uint sides;
        public uint chain;
        public uint length;
        public uint is_loop;
    }

    [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Ansi)]
    public struct puzzles_dots_options
    {
        public ulong max_nodes;
        public uint level;
        public uint seed;
    }

    [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Ansi)]
    public struct puzzles_dots_choice
    {
        public ulong nodes;
        public uint line;
        public int margin;
        public uint proven;
        public uint reserved;
    }

    [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Ansi)]
    public struct puzzles_dots_thought
    {
        public ulong nodes;
        public uint line;
        public int margin;
        public int least;
        public int most;
        public uint finished;
        public uint reserved;
    }

    [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Ansi)]
    public struct puzzles_dots_rating
    {
        public uint line;
        public int margin;
        public int least;
        public int most;
    }

    [StructLayout(LayoutKind.Sequential, CharSet = CharSet.Ansi)]
    public struct puzzles_dots_verdict
    {
        public uint turn;
        public uint mistake;
        public uint line;
        public uint kind;
        public uint chance;
        public int least;
        public int most;
        public uint best;
        public uint best_kind;
        public uint best_chance;
        public int best_least;
        public int best_most;
    }

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern IntPtr puzzles_status_message(int status);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint puzzles_version();

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern UIntPtr puzzles_sketch_grid_size(uint width, uint height, uint format);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_sketch_draw(string[] moves, UIntPtr move_count, uint width,
        uint height, uint format, [In, Out] byte[] grid, UIntPtr grid_cap, out UIntPtr grid_len,
        ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_sketch_draw_text(byte[] text, UIntPtr text_len, uint width,
        uint height, uint format, [In, Out] byte[] grid, UIntPtr grid_cap, out UIntPtr grid_len,
        ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_sketch_read(byte[] text, UIntPtr text_len,
        [In, Out] puzzles_sketch_move[] moves, UIntPtr moves_cap, out UIntPtr moves_len,
        ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_sketch_step([In, Out] byte[] pixels, UIntPtr pixels_cap,
        int stride, uint width, uint height, uint format, ref puzzles_sketch_pen pen,
        uint direction, uint distance, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_rps_score(byte[] text, UIntPtr text_len,
        out puzzles_rps_scores scores, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_rps_play(byte opponent, byte response, uint part,
        out puzzles_rps_round round, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern UIntPtr puzzles_dots_line_count(uint width, uint height);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern uint puzzles_dots_line_at(uint width, uint height, uint row, uint column,
        uint orientation);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_line_locate(uint width, uint height, uint line,
        out puzzles_dots_location location, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_line_name(uint width, uint height, uint line,
        [In, Out] byte[] name, UIntPtr name_cap, out UIntPtr name_len, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_read(byte[] text, UIntPtr text_len, uint width,
        uint height, [In, Out] uint[] lines, UIntPtr lines_cap, out UIntPtr lines_len,
        ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_play(uint[] lines, UIntPtr line_count, uint width,
        uint height, [In, Out] uint[] result, UIntPtr result_cap, out UIntPtr result_len,
        ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern UIntPtr puzzles_dots_game_size(uint width, uint height);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_game_init([In, Out] uint[] game, UIntPtr game_cap,
        uint width, uint height, uint players, uint rules, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_game_preset([In, Out] uint[] game, uint[] lines,
        UIntPtr line_count, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_game_arrange([In, Out] uint[] game, uint[] lines,
        UIntPtr line_count, byte[] owners, UIntPtr owner_count, uint player,
        ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_game_move([In, Out] uint[] game, uint line,
        ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_game_undo([In, Out] uint[] game, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_game_standing(uint[] game,
        out puzzles_dots_standing standing, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_game_settings(uint[] game,
        out puzzles_dots_settings settings, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_game_lines(uint[] game, uint listing,
        [In, Out] uint[] lines, UIntPtr lines_cap, out UIntPtr lines_len, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_game_owners(uint[] game, [In, Out] byte[] owners,
        UIntPtr owners_cap, out UIntPtr owners_len, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_game_movers(uint[] game, [In, Out] byte[] movers,
        UIntPtr movers_cap, out UIntPtr movers_len, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_game_boxes(uint[] game,
        [In, Out] puzzles_dots_box[] boxes, UIntPtr boxes_cap, out UIntPtr boxes_len,
        ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_game_write(uint[] game, [In, Out] byte[] text,
        UIntPtr text_cap, out UIntPtr text_len, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_game_read(byte[] text, UIntPtr text_len,
        [In, Out] uint[] game, UIntPtr game_cap, out UIntPtr game_len, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern UIntPtr puzzles_dots_search_size(uint width, uint height);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern UIntPtr puzzles_dots_search_size_for(uint width, uint height,
        [In] ref puzzles_dots_options options);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_search(uint[] game, [In] ref puzzles_dots_options options,
        [In, Out] byte[] workspace, UIntPtr workspace_cap, out puzzles_dots_choice choice,
        ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern UIntPtr puzzles_dots_engine_size(uint width, uint height, ulong nodes);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_engine_init([In, Out] ulong[] engine, UIntPtr engine_cap,
        uint seed, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_engine_think([In, Out] ulong[] engine, uint[] game,
        ulong max_nodes, out puzzles_dots_thought thought, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_engine_rate([In, Out] ulong[] engine, uint[] game,
        ulong max_nodes, out puzzles_dots_thought thought, [In, Out] puzzles_dots_rating[] ratings,
        UIntPtr ratings_cap, out UIntPtr ratings_len, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_engine_chances(ulong[] engine, [In, Out] uint[] chances,
        UIntPtr chances_cap, out UIntPtr chances_len, ref puzzles_error error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    public static extern int puzzles_dots_engine_review([In, Out] ulong[] engine, uint[] game,
        ulong max_nodes, out uint finished, [In, Out] puzzles_dots_verdict[] verdicts,
        UIntPtr verdicts_cap, out UIntPtr verdicts_len, ref puzzles_error error);
}
