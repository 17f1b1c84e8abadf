//! Matches, with sides alternating, the least workspace, and a draw counting half.

use crate::race::{Builds, seconds, show, verdict};
use crate::support::api::{BEST, CHAIN, Library, Options, SKILL, STANDARD, Setup};
use crate::support::game::{Game, two_players, workspace};

/// One side of a match, and what it has done so far.
struct Player<'a> {
    library: &'a Library,
    level: u32,
    points: f64,
    time: f64,
    slowest: f64,
}

impl<'a> Player<'a> {
    fn new(library: &'a Library, level: u32) -> Self {
        Self { library, level, points: 0.0, time: 0.0, slowest: 0.0 }
    }

    fn choose(&mut self, game: &Game, seed: u32, workspace: &mut [u8]) -> u32 {
        let (options, mut line) = (Options { max_nodes: 0, level: self.level, seed }, 0);
        let mut search = || seconds(|| line = game.search(options, workspace).unwrap().line);
        let time = search();
        self.time += time;
        // A new record is timed twice more, in case it was the machine that was slow.
        if time > self.slowest {
            self.slowest = self.slowest.max(time.min(search()).min(search()));
        }
        line
    }
}

/// Returns the first player's share of the points, in percent.
fn play(players: &mut [Player; 2], setup: Setup, games: u32) -> f64 {
    let mut workspace = workspace(players[0].library);
    for round in 0..games {
        // Each build has a game of its own, as their blocks may differ.
        let mut copies = players.each_ref().map(|player| Game::new(player.library, setup));
        let side = round as usize % 2;
        while let standing = copies[0].standing()
            && standing.lines_left > 0
        {
            let mover = standing.player as usize ^ side;
            let line =
                players[mover].choose(&copies[mover], 2 * round + mover as u32, &mut workspace);
            copies.iter_mut().for_each(|game| game.play(line).unwrap());
        }
        let scores = copies[0].standing().scores;
        players[0].points += f64::from(scores[side].cmp(&scores[1 - side]) as i8 + 1) / 2.0;
    }
    100.0 * players[0].points / f64::from(games)
}

pub fn against_earlier(builds: Builds) {
    const GAMES: u32 = 200;
    let Some(earlier) = builds.earlier else {
        return println!("\nThe matches need an earlier build: --against LIBRARY");
    };
    println!(
        "\n| Board | Rules | Points of {GAMES} games | Target | A game | The earlier | Slowest call | The earlier |"
    );
    println!("|---|---|--:|---|--:|--:|--:|--:|");
    for (side, targets) in [(5, [65.0, 65.0]), (7, [75.0, 95.0]), (10, [95.0, 95.0])] {
        for ((rules, name), target) in
            [(STANDARD, "standard"), (CHAIN, "chain")].into_iter().zip(targets)
        {
            let mut players = [builds.library, earlier].map(|library| Player::new(library, BEST));
            let share = play(&mut players, two_players((side, side), rules), GAMES);
            let [time, its_time] = players.each_ref().map(|it| show(it.time / f64::from(GAMES)));
            let [slowest, its_slowest] = players.map(|it| show(it.slowest));
            let target = verdict(share >= target, &format!("{target}%"));
            println!(
                "| {side}x{side} | {name} | {share:.1}% | {target} | {time} | {its_time} | {slowest} | {its_slowest} |"
            );
        }
    }
}

pub fn skills(builds: Builds) {
    println!(
        "\n| Skill | Games on 5x5 | Points against the one below | Target |\n|--:|--:|--:|---|"
    );
    for skill in 2..=10 {
        let games = if skill < 9 { 2000 } else { 400 };
        let mut players = [skill, skill - 1].map(|it| Player::new(builds.library, SKILL + it));
        let share = play(&mut players, two_players((5, 5), STANDARD), games);
        let target = verdict((60.0..=90.0).contains(&share), "60 to 90%");
        println!("| {skill} | {games} | {share:.1}% | {target} |");
    }
}
