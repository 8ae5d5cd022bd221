use mikla_e2e::{numble::*, *};

#[test]
fn latvian_follows_the_system_fits_the_smallest_screens_and_can_be_overridden() {
    let desktop = Desktop::default();
    let window = first_launch(&desktop);
    guess(&window, MISSES[0]);
    // A test machine has no Latvian locale for the web view to report.
    window.script::<()>(
        "Object.defineProperty(navigator, 'languages', { value: ['lv-LV', 'en'] });
         dispatchEvent(new Event('languagechange'))",
        &[],
    );
    window.wait_for_text("[lang=lv] .status", "25. decembris");
    for (width, height) in [(568, 320), (320, 568)] {
        window.resize(width, height);
        assert_eq!(window.out_of_sight(".tile, button, h1"), [""; 0]);
    }
    for (miss, left) in [(&MISSES[1..4], "Vēl 2 mēģinājumi"), (&MISSES[4..5], "Vēl 1 mēģinājums")]
    {
        miss.iter().for_each(|miss| guess(&window, miss));
        window.click("Sākums");
        window.wait_for_text(".card-numble", left);
        window.click("Numble");
        window.wait_for("[data-board]");
    }

    window.click("Iestatījumi");
    window.check_accessibility();
    window.click("English");
    window.wait_for_text("[lang=en] dialog[open] h2", "Settings");
    window.click("Latviešu");
    window.wait_for_text("[lang=lv] dialog[open] h2", "Iestatījumi");
    window.quit();
    desktop.launch(&[]).wait_for_text("[lang=lv] .status", "Nr. 359");
}
