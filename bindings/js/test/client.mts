// The declarations must take this, and refuse what is marked.
import { DotsEngine, DotsGame, draw, lineName, play, type Kind, type Thought } from "libpuzzles";

const game = new DotsGame(5, 5, { rules: "chain" });
export const rows: string[] = draw(["E7", "W2"], 5, 1);
export const thought: Thought = new DotsEngine().think(game, { milliseconds: 10 });
export const chances: (number | null)[] = new DotsEngine().chances();
export const kind: Kind = new DotsEngine().review(game).verdicts[0].bestKind;
export const name: string = lineName(1, 5);
export const bytes: number = DotsGame.sizeOf("dots 1x1");
game.move(game.search({ skill: play([1], 2).length }).line);
// Vue's ref() maps a type so, which would drop a private member.
declare const unwrapped: { [K in keyof DotsGame]: DotsGame[K] };
new DotsEngine().think(unwrapped);
// @ts-expect-error: a game's settings are fixed
game.width = 4;
// @ts-expect-error: there is no such level
game.search({ level: "expert" });
// @ts-expect-error: a game's bytes are not for callers
game.snapshot();
