//! Groups and slow matches, between phones.

use mikla_e2e::{Chromium, Server, lingo, together::*, wait_until_eq};

const NICKNAME: &str = "=1+1 <b>Tētis";

fn family(server: &Server) -> [Chromium; 2] {
    let mum = online(server);
    mum.click("New group");
    fill(&mum, "dialog input", "Kalniņi");
    fill(&mum, "dialog input ~ input", "Mum");
    mum.press("Return");
    let dad = join(&link_on(&mum), "MUM");
    dad.wait_for_text(".problem", "has that nickname");
    dad.check_accessibility();
    fill(&dad, ".invitation input", NICKNAME);
    dad.click("Join");
    mum.wait_for_text(".members", NICKNAME);
    [mum, dad]
}

#[test]
fn a_family_compares_its_dailies_and_the_owner_exports_them() {
    let server = Server::start();
    let ([mum, dad], word) = (family(&server), word_of_the_day());
    dad.click("Play Lingo");
    lingo::begin_first_word(&dad);
    ["xylem", &word].iter().for_each(|guess| lingo::guess(&dad, guess));
    dad.wait_for_text("dialog[open]", "Correct!");
    dad.check_accessibility();

    mum.wait_for_text(".members li:first-child", "5 points");
    mum.check_accessibility();
    mum.click_on(".member");
    mum.wait_for_text("dialog[open]", "Finish Lingo (English) to see");
    ["Close", "Back", "Home"].iter().for_each(|name| mum.click(name));
    mum.wait_for_text(".home-together", "Tētis\u{2069} has played");
    mum.click("Today’s word");
    lingo::begin_first_word(&mum);
    lingo::guess(&mum, &word);
    mum.visit(&server.url);
    mum.wait_for_text(".home-together", "has played");
    mum.click("Play together");
    mum.click_on(".members li:last-child .member");
    mum.wait_for_text("dialog[open] .guesses", "XYLEM");
    ["Close", "Share"].iter().for_each(|name| mum.click(name));
    wait_until_eq(
        || {
            mum.clipboard().contains(&format!(
                "Mum (6): 🔤 Lingo (English) 1/6\n{NICKNAME} (5): 🔤 Lingo (English) 2/6"
            ))
        },
        true,
    );
    mum.click("Week");
    mum.wait_for_text(".week li:first-child", "6 points");
    mum.check_accessibility();

    for period in ["Month", "All time"] {
        mum.click(period);
        mum.wait_for_text(".members li:last-child .tally", "Played on 1 day");
    }
    mum.check_accessibility();
    ["Group settings", "Dailies that count", "Lingo (English)", "Numble Pro"]
        .iter()
        .for_each(|name| mum.click(name));
    mum.check_accessibility();
    mum.click("Save");
    mum.wait_for_text(".members li:first-child", "0 points");
    mum.click("Export results");
    assert!(texts_in_workbook(&mum).contains("<t>=1+1 &lt;b&gt;Tētis</t>"));
    mum.click("Export as CSV");
    let csv = String::from_utf8(download(&mum, "csv")).unwrap();
    assert!(
        csv.starts_with("\u{feff}Nickname,") && csv.contains(&format!("\r\n'{NICKNAME},")),
        "{csv}"
    );
    mum.click("Delete the group");
    mum.click_on(".danger");
    mum.wait_for_text(".ways", "New group");
    assert_eq!(server.query("SELECT count(*) FROM gatherings"), "0");
}

#[test]
fn a_challenge_waits_on_home_and_its_match_enters_the_profile() {
    let server = Server::start();
    let [mum, dad] = family(&server);
    dad.go_to("about:blank");
    mum.click_on(".members li:last-child .member");
    mum.click("Challenge to Lingo");
    mum.wait_for_text(".w-card", NICKNAME);
    mum.click("Later");
    mum.wait_for_text(".w-list", "waiting");
    mum.check_accessibility();

    dad.visit(&server.url);
    ["You are challenged", "Start"].iter().for_each(|name| dad.click(name));
    dad.wait_for_text(".w-clock", "3 d");
    mum.click_on(".w-line");
    lingo::miss_a_turn([&mum, &dad]);
    lingo::choose(&dad, "Game", "Give up");
    dad.click("Yes");
    mum.wait_for_text("dialog[open]", "You win!");
    ["Done", "Profile", "Opponents"].iter().for_each(|name| mum.click(name));
    mum.wait_for_text(".w-career", "1:0");
    mum.click("Games");
    mum.check_accessibility();
    mum.click_on(".w-career .w-line");
    mum.wait_for_text(".w-replay", "xxxxx");
}
