{ fpc -Fl<the folder with the library> example.pas }
program example;

{$IFDEF FPC}{$MODE DELPHI}{$ENDIF}

uses
  SysUtils, puzzles;

var
  Error: puzzles_error;

procedure Check(Status: puzzles_status);
begin
  if Status <> PUZZLES_OK then
    raise Exception.Create(Error.message);
end;

procedure Draw(const Moves: array of PAnsiChar; Width, Height: Cardinal);
var
  Grid: AnsiString;
begin
  SetLength(Grid, puzzles_sketch_grid_size(Width, Height, PUZZLES_GRID_TEXT));
  Check(puzzles_sketch_draw(@Moves[0], Length(Moves), Width, Height, PUZZLES_GRID_TEXT,
    PAnsiChar(Grid), Length(Grid), nil, @Error));
  Write(PAnsiChar(Grid));
end;

procedure Score(const Guide: AnsiString);
var
  Scores: puzzles_rps_scores;
begin
  Check(puzzles_rps_score(PAnsiChar(Guide), Length(Guide), @Scores, @Error));
  WriteLn(Scores.part1, ' ', Scores.part2);
end;

procedure Play(const Lines: array of Cardinal; Width, Height: Cardinal);
var
  Drawn: array of Cardinal;
  Count: size_t;
  I: Integer;
begin
  SetLength(Drawn, puzzles_dots_line_count(Width, Height));
  Check(puzzles_dots_play(@Lines[0], Length(Lines), Width, Height,
    @Drawn[0], Length(Drawn), @Count, @Error));
  for I := 0 to Integer(Count) - 1 do
  begin
    if I > 0 then
      Write(' ');
    Write(Drawn[I]);
  end;
  WriteLn;
end;

function MarginOfAnEmptyBoard(Side: Cardinal): Integer;
var
  Game, Workspace: array of Byte;
  Choice: puzzles_dots_choice;
begin
  SetLength(Game, puzzles_dots_game_size(Side, Side));
  SetLength(Workspace, puzzles_dots_search_size_for(Side, Side, nil));
  Check(puzzles_dots_game_init(@Game[0], Length(Game), Side, Side, 2,
    PUZZLES_DOTS_RULES_STANDARD, @Error));
  Check(puzzles_dots_search(@Game[0], nil, @Workspace[0], Length(Workspace), @Choice, @Error));
  Result := Choice.margin;
end;

begin
  Draw(['E7', 'W2'], 5, 1);
  Score('A Y'#10'B X'#10'C Z'#10);
  Play([1, 3, 4], 2, 2);
  WriteLn('the first player wins 2x2 by ', MarginOfAnEmptyBoard(2));
  try
    Score('A Y'#10'B Q'#10);
  except
    on Failure: Exception do
      WriteLn(Failure.Message);
  end;
end.
