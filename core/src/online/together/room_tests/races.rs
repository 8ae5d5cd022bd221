//! A room for two friends.

use super::*;

#[test]
fn two_friends_see_each_other_s_colours_and_no_symbols() {
    let mut class = Class::started(FRIENDS);
    assert_eq!(class.room.join(ANNA, label("Third")), Err(Refusal::Full));
    class.guess(HOST, "6*9=54").unwrap();
    class.solve(HOST);
    class.next(HOST);
    class.act(HOST, RoomAction::Leave).unwrap();
    let view = class.view(JURIS);
    assert_eq!((view.seats[0].attempts[0].marks.len(), view.seats[0].points), (2, 900));
    assert!(!serde_json::to_string(&view).unwrap().contains("=5"));
    assert_eq!(class.room.report(ID, JURIS), None);
    class.act(JURIS, RoomAction::Leave).unwrap();
    assert_eq!(Party::Room(class.room).players(), []);
}
