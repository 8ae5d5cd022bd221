//! The app against its last release, in one run.

use std::{env, path::PathBuf};

use mikla_e2e::{Desktop, binary, numble};
use mikla_rig::{Samples, bench::at_most};

use crate::{input, launch, memory};

const MOST: f64 = 1.1;
const KEY_ROUNDS: usize = 3;

pub fn against_the_last_one() {
    let released = env::var_os("MIKLA_RELEASED_APP").expect("./x bench builds the released app");
    let desktops = [PathBuf::from(released), binary("mikla")].map(|app| {
        let mut desktop = Desktop::default();
        (desktop.app, desktop.clock) = (app, None);
        numble::first_launch(&desktop).quit();
        desktop
    });
    compare("key to paint, ms", &desktops, KEY_ROUNDS, |desktop| {
        let [.., painted] = input::type_and_erase(&desktop.launch(&[]), ["1", "2", "3"], 17);
        painted
    });
    desktops.iter().for_each(|desktop| launch::log_to_output(&desktop.data()));
    compare("launch, ms", &desktops, launch::LAUNCHES, |desktop| {
        vec![launch::time_to_board(desktop, &desktop.data()).1]
    });
    compare("memory, MiB", &desktops, memory::LAUNCHES, |desktop| {
        vec![memory::after_a_few_keys(desktop)]
    });
}

/// The two take turns, so that both meet the same noise.
fn compare(what: &str, desktops: &[Desktop; 2], turns: usize, measure: fn(&Desktop) -> Vec<f64>) {
    let mut samples = [Vec::new(), Vec::new()];
    for _ in 0..turns {
        for (desktop, samples) in desktops.iter().zip(&mut samples) {
            samples.extend(measure(desktop));
        }
    }
    let [released, now] = samples.map(|samples| Samples::of(samples).median());
    println!("  {what}: released {released:.1}, now {now:.1}");
    at_most("  ratio of medians", now / released, MOST);
}
