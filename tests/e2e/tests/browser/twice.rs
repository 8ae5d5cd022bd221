//! Two browsers walk every screen side by side. One presses once, the other twice quickly, and they
//! stay in the same place.

use std::time::Duration;

use mikla_e2e::{Chromium, Server, bubble, lingo, numble::*, wait_for};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{RngCore, SeedableRng},
};
use serde_json::{Value, json};

use crate::visitor::*;

/// Both pages deal the same puzzles, grids and names.
const SAME_LUCK: &str = "crypto.getRandomValues = (numbers) => numbers.fill(numbers instanceof BigUint64Array ? 7n : 7)";

/// The address, the open dialogs, the board, and each control with its state.
const PLACE: &str = "
    const controls = page.all('button, [role^=menuitem], input:checked', page.all('dialog[open]').at(-1) ?? document)
        .filter((control) => control.getClientRects().length > 0)
        .map((it) => [page.name(it).replace(/\\d+\\.\\d+ s|\\d+:\\d+:\\d+/g, ''), it.disabled, it.ariaChecked, it.ariaPressed, it.ariaExpanded, it.ariaSelected].join());
    return [
        location.pathname,
        page.all('dialog[open]').length,
        page.all('.devices-secret').length,
        page.rows((tile) => tile.dataset.tile || '_'),
        page.text('[data-next]'),
        controls,
    ]";

struct Pair {
    once: Chromium,
    twice: Chromium,
    rng: ChaCha8Rng,
    _servers: [Server; 2],
}

impl Pair {
    fn new(seed: u64, (width, height): (u32, u32)) -> Self {
        let servers = [Server::start(), Server::start()];
        let [once, twice] = servers.each_ref().map(|server| {
            let browser = Chromium::with(json!({}));
            browser.on_each_load(SAME_LUCK);
            browser.resize(width, height);
            browser.visit(&server.url);
            browser
        });
        Self { once, twice, rng: ChaCha8Rng::seed_from_u64(seed), _servers: servers }
    }

    /// The names of controls, with `>` between them.
    fn press(&mut self, names: &str) {
        for name in names.split('>').map(str::trim) {
            let gap = Duration::from_millis((60 + self.rng.next_u32() % 280).into());
            let offset = [0; 2].map(|_| (self.rng.next_u32() % 13) as i32 - 6);
            self.once.click(name);
            self.twice.click_twice(name, gap, offset);
            self.compare(&format!("{name} twice, {gap:?} apart"));
        }
    }

    /// For the keypads and the grid, where two presses mean two.
    fn play(&self, play: impl Fn(&Chromium)) {
        [&self.once, &self.twice].into_iter().for_each(play);
        self.compare("playing");
    }

    fn compare(&self, after: &str) {
        wait_for(&format!("the same place after {after}"), || {
            let [once, twice] = [&self.once, &self.twice].map(|browser| {
                browser.script::<()>("return page.nextPaint().then(() => null)", &[]);
                browser.settle();
                browser.script::<Value>(PLACE, &[])
            });
            if once == twice { Ok(()) } else { Err(format!("\n{once}\n{twice}")) }
        });
    }
}

impl Drop for Pair {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.twice.errors(), NO_ERRORS);
        }
    }
}

#[test]
fn home_settings_and_the_player_s_screen() {
    let mut pair = Pair::new(1, (375, 667));
    pair.press("Achievements > Close > Settings > Dark > Hard mode > Colour-blind mode > Sound > Vibration");
    pair.press("Latviešu > English > Privacy > Close > Terms > Close > Test > Your player");
    pair.press("Enter a code or key > Cancel > Yes, go online > Link a device > Copy > Done");
    pair.press("Make a recovery key");
    pair.twice.wait_for_text(".panel", "Your recovery key");
    pair.press(
        "Copy > Done > Replace the recovery key > Cancel > Replace the recovery key > Replace it",
    );
    pair.press(
        "Done > Close > Go offline > Delete my online data > Cancel > Delete my online data",
    );
    assert_eq!(pair.twice.out_of_sight(".panel button"), [""; 0]);
    pair.press("Delete for good > Close");
}

#[test]
fn numble() {
    let mut pair = Pair::new(2, (375, 667));
    pair.press("Numble > Play > Help > Close > Statistics > Close");
    pair.play(|browser| {
        [MISSES[0], ANSWER].iter().for_each(|equation| tap_guess(browser, equation))
    });
    pair.play(|browser| browser.wait_for("dialog[open]"));
    pair.press(
        "Share > Statistics > Trends > Close > Leaderboards > Close > Close > Coach > Close",
    );
    pair.press("Challenge a friend > Copy code > Copy link > Close > Close > Share");
    pair.press("Ways to play > Archive > 3 December > Ways to play > Challenges > Close > Ways to play > Easy");
    pair.play(|browser| {
        let answer = || {
            stored(browser, "save").parse::<Value>().ok().and_then(|save| practice_answer(&save))
        };
        tap_guess(browser, &wait_for("the answer in the save", || answer().ok_or(())));
        browser.wait_for("dialog[open]");
    });
    pair.press("Close > Another > Ways to play > Daily > Home");
}

fn practice_answer(save: &Value) -> Option<String> {
    let mut boards = save["boards"].as_array()?.iter();
    let board = boards.find(|board| board["kind"].get("practice").is_some())?;
    Some(board["game"]["answer"].as_str()?.into())
}

#[test]
fn number_bubble_on_a_phone_and_on_a_desktop() {
    for size in [(375, 667), (1_280, 800)] {
        let mut pair = Pair::new(size.0.into(), size);
        let see_grid = |browser: &Chromium| browser.wait_for("main:not(.lost) [data-cell='1']");
        pair.press("Number Bubble > Help > Close > Progress > Close > Leaderboards > Close > Easy");
        pair.play(|browser| {
            see_grid(browser);
            bubble::pop(browser, 1..=9);
            browser.wait_for("dialog[open]");
        });
        pair.press("Share > Play again");
        pair.play(see_grid);
        pair.press("Levels > Give up > Daily grid");
        pair.play(see_grid);
        pair.press("Pause > Resume > Levels");
        pair.twice.wait_for_text(".paused", "one try");
        pair.press("Give up > Sure? > Home");
    }
}

#[test]
fn lingo() {
    let mut pair = Pair::new(3, (375, 667));
    pair.press("Lingo > Ranked mode > Back > 7 letters > 5 letters > Start");
    pair.play(|browser| lingo::guess(browser, &lingo_answer(browser)));
    pair.press("Next > Game > Letter panel > Game > Sound > Game > New game > Cancel");
    pair.press("Help > Rules > OK > Help > About Lingo > OK");
    pair.press("Game > Leaderboard > 7 letters > OK > Game > Ranked mode > Go online > Yes");
    pair.press("Find an opponent > Cancel > Invite a friend > Copy > Link > Cancel > Enter a code > Cancel");
    pair.press("Play the robot > Start > Game > Ranked mode > Continue with the robot > Game > Give up > Yes");
    pair.press("Replay > Close > Done > Game > Exit to Home");
}
