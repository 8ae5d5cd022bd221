use std::cmp::Ordering::{self, Equal, Greater, Less};

use super::{Contest, Duel, FriendAction, Friendship, MemberId, Party, PartyId, Reaction};
use crate::rules::Seed;

const ID: PartyId = PartyId(Seed(1));
const ANNA: MemberId = MemberId(9);
const JURIS: MemberId = MemberId(2);

/// The result is Anna's.
fn duel(juris: &str, result: Option<Ordering>) -> Duel {
    let players = [(ANNA, "Anna"), (JURIS, juris)].map(|(id, name)| (id, name.parse().unwrap()));
    Duel::new(players, Contest::Sprint, result)
}

#[test]
fn each_game_counts_once_for_its_player_whatever_their_name() {
    let mut friendship = Friendship::new(ID, &duel("Juris", None), 0);
    for (name, result, score) in [
        ("Juris", Greater, (1, 0, 0)),
        ("Jurītis", Less, (1, 1, 0)),
        ("J", Equal, (1, 1, 1)),
        ("Juris", Greater, (2, 1, 1)),
    ] {
        let (open, over) = (duel(name, None), duel(name, Some(result)));
        friendship.note(ID, None, &open, 0);
        friendship.note(ID, Some(&open), &over, 0);
        friendship.note(ID, Some(&over), &duel(name, Some(result.reverse())), 0);
        let [annas, juris] = [ANNA, JURIS].map(|id| friendship.view(ID, id).unwrap());
        assert_eq!(
            ((annas.wins, annas.losses, annas.draws), &*annas.nickname.to_string()),
            (score, name)
        );
        assert_eq!((juris.losses, juris.wins, juris.id), (score.0, score.1, ANNA));
    }
}

#[test]
fn a_reaction_lasts_until_the_next_game_and_a_friendship_until_400_days_after_it() {
    let mut friendship = Friendship::new(ID, &duel("Juris", None), 0);
    friendship.apply(ANNA, FriendAction::React(Reaction::Nice));
    let said = |it: &Friendship| [ANNA, JURIS].map(|id| it.view(ID, id).unwrap().said);
    assert_eq!(said(&friendship), [None, Some(Reaction::Nice)]);
    friendship.note(ID, None, &duel("Juris", None), 5);
    assert_eq!(said(&friendship), [None, None]);

    let (mut party, due_ms) = (Party::Friendship(friendship), 5 + 400 * 86_400_000);
    for (now_ms, players) in [(due_ms - 1, 2), (due_ms, 0)] {
        party.tick(now_ms);
        assert_eq!(party.players().len(), players);
    }
}
