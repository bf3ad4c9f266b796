use super::event::Ending;
use super::terms::{HostColor, Start, TimeControl};
use super::*;
use Act::{Answer, Resign};
use OfferKind::{Draw, Rematch, TakeBack};
use Seat::{Guest, Host};

/// Black wins with the last of these.
const WIPE_OUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";
/// Black has no move after these.
const BLACK_SKIPPED: &str = "f5 f6 d3 g5 h5 h4 f7 h6";

const SETUP: Setup = Setup {
    name: None,
    color: HostColor::Black,
    start: Start::Usual,
    clock: Some(TimeControl {
        initial: 10_000,
        increment: 2_000,
    }),
};

fn key(number: u8) -> Key {
    Token::try_from(format!("{number:032x}")).unwrap().key()
}

fn to(square: &str) -> Act {
    Act::Move(Coordinate::read(square.as_bytes()).unwrap())
}

#[derive(Default)]
struct Table {
    room: Room,
    now: Millis,
    seed: u64,
}

impl Table {
    fn invited(setup: &Setup) -> Result<Self, Refusal> {
        let mut table = Self::default();
        table.judge(|referee| referee.create(&key(0), setup))?;
        Ok(table)
    }

    fn after(moves: &str) -> Self {
        let mut table = Self::invited(&SETUP).unwrap();
        table.judge(|referee| referee.join(&key(1), None)).unwrap();
        table.moves(moves);
        table
    }

    fn referee(&self) -> Referee<'_> {
        Referee {
            room: &self.room,
            unix_time: 0,
            uptime: self.now,
            seed: self.seed,
            max_events: 20,
        }
    }

    fn judge(
        &mut self,
        ask: impl Fn(Referee) -> Result<Verdict, Refusal>,
    ) -> Result<usize, Refusal> {
        match ask(self.referee())? {
            Verdict::Done(n) => return Ok(n),
            Verdict::Add(entries) => entries
                .into_iter()
                .for_each(|it| self.room.apply(it).unwrap()),
        }
        Ok(self.length())
    }

    fn act_after(&mut self, after: usize, by: Seat, act: Act) -> Result<usize, Refusal> {
        self.judge(|referee| referee.act(Deed { by, after, act }))
    }

    fn act(&mut self, by: Seat, act: Act) -> Result<usize, Refusal> {
        self.act_after(self.length(), by, act)
    }

    /// Each takes a second.
    fn moves(&mut self, moves: &str) {
        for square in moves.split_whitespace() {
            self.now += 1_000;
            self.act(self.play().mover(), to(square)).unwrap();
        }
    }

    fn length(&self) -> usize {
        self.room.log().len()
    }

    fn last(&self) -> &Event {
        &self.room.log().last().unwrap().event
    }

    fn play(&self) -> &Play {
        self.room.play().unwrap()
    }

    fn clocks(&self) -> [Millis; 2] {
        Seat::BOTH.map(|seat| self.play().left(seat, self.now, None).unwrap())
    }
}

fn ended(reason: Ending, winner: Option<Seat>) -> Event {
    Event::Ended { reason, winner }
}

#[test]
fn the_first_to_join_has_the_seat_and_may_ask_again() {
    let mut table = Table::invited(&SETUP).unwrap();
    assert_eq!(table.judge(|it| it.create(&key(0), &SETUP)), Ok(1));
    assert_eq!(table.act(Host, to("d3")), Err(Refusal::NotNow {}));
    assert_eq!(
        table.judge(|it| it.join(&key(0), None)),
        Err(Refusal::NotNow {})
    );
    for _ in 0..2 {
        assert_eq!(table.judge(|it| it.join(&key(1), None)), Ok(3));
        assert_eq!(
            table.judge(|it| it.join(&key(2), None)),
            Err(Refusal::SeatTaken {})
        );
    }
    assert_eq!(
        table.judge(|it| it.cancel(Host)),
        Err(Refusal::SeatTaken {})
    );
    assert_eq!(
        [0, 1, 2].map(|it| table.room.seat_of(&key(it))),
        [Some(Host), Some(Guest), None]
    );
}

#[test]
fn a_cancelled_invitation_seats_nobody() {
    let mut table = Table::invited(&SETUP).unwrap();
    assert_eq!(
        [(); 2].map(|()| table.judge(|it| it.cancel(Host))),
        [Ok(2); 2]
    );
    assert_eq!(
        table.judge(|it| it.join(&key(1), None)),
        Err(Refusal::Cancelled {})
    );
}

#[test]
fn names_and_clocks_are_checked() {
    let named = |name: &str| {
        let table = Table::invited(&Setup {
            name: Some(name.into()),
            ..SETUP
        })?;
        Ok(table.room.setup().unwrap().name.clone())
    };
    assert_eq!(named("  "), Ok(None));
    for name in ["👩‍🚀 <b>", &"郎".repeat(40)] {
        assert_eq!(named(&format!(" {name} ")), Ok(Some(name.into())));
    }
    for name in ["a\nb", "a\0", "a\u{202e}b", "a\u{2028}b", &"a".repeat(41)] {
        assert_eq!(named(name), Err(Refusal::BadName { limit: 40 }));
    }
    let timed = |initial, increment| {
        Table::invited(&Setup {
            clock: Some(TimeControl { initial, increment }),
            ..SETUP
        })
        .err()
    };
    assert_eq!([timed(1_000, 0), timed(10_800_000, 180_000)], [None; 2]);
    assert_eq!(
        [timed(999, 0), timed(u64::MAX, 0), timed(1_000, 180_001)],
        [Some(Refusal::BadClock {}); 3]
    );
}

#[test]
fn chance_gives_either_colour_and_a_balanced_opening() {
    let starts = (0..40).map(|seed| {
        let setup = Setup {
            color: HostColor::Random,
            start: Start::Balanced,
            ..SETUP
        };
        let mut table = Table {
            seed,
            ..Table::invited(&setup).unwrap()
        };
        table.judge(|it| it.join(&key(1), None)).unwrap();
        let Event::Started { black, opening, .. } = table.last().clone() else {
            panic!()
        };
        assert_eq!(opening.len(), 8);
        assert_eq!(
            table.act(black, Act::Offer(TakeBack)),
            Err(Refusal::NotNow {})
        );
        (black, opening)
    });
    let (blacks, mut openings): (Vec<_>, Vec<_>) = starts.unzip();
    openings.dedup();
    assert!(blacks.contains(&Host) && blacks.contains(&Guest) && openings.len() > 30);
}

#[test]
fn moves_follow_the_rules_and_the_turn() {
    let mut table = Table::after("");
    assert_eq!(table.act(Guest, to("d3")), Err(Refusal::NotYourTurn {}));
    assert_eq!(table.act(Host, to("a1")), Err(Refusal::IllegalMove {}));
    table.moves(WIPE_OUT);
    assert_eq!(*table.last(), ended(Ending::Counted, Some(Host)));
    assert_eq!(table.act(Guest, Resign), Err(Refusal::GameOver {}));
    assert_eq!(Table::after(BLACK_SKIPPED).play().mover(), Guest);
}

#[test]
fn a_repeated_move_is_not_played_again_even_after_a_take_back() {
    let mut table = Table::after("d3");
    table.act(Host, Act::Offer(TakeBack)).unwrap();
    table.act(Guest, Answer(true)).unwrap();
    assert_eq!(table.act_after(3, Host, to("d3")), Ok(4));
    assert_eq!(table.act_after(3, Host, to("c4")), Err(Refusal::Stale {}));
    assert_eq!(table.act_after(99, Host, to("c4")), Err(Refusal::Stale {}));
    assert_eq!(table.act(Host, to("d3")), Ok(7));
}

#[test]
fn first_moves_are_free_and_later_ones_earn_the_increment() {
    let mut table = Table::after("");
    table.now += 99_000;
    assert_eq!(table.referee().flag(None), None);
    table.moves("e6 f4");
    assert_eq!(
        (table.clocks(), table.play().running()),
        ([10_000; 2], Some(Host))
    );
    table.moves("e3");
    assert!(matches!(
        table.last(),
        Event::Moved {
            spent: 1_000,
            left: Some(11_000),
            ..
        }
    ));
    table.now += 300;
    table.act(Guest, Resign).unwrap();
    table.now += 99_000;
    assert_eq!(
        (table.clocks(), table.play().running()),
        ([11_000, 9_700], None)
    );
}

#[test]
fn nobody_moves_after_the_flag() {
    let mut table = Table::after("e6 f4");
    table.now += 9_999;
    assert!(table.referee().flag(None).is_none());
    table.now += 1;
    assert_eq!(table.act(Host, to("e3")), Err(Refusal::GameOver {}));
    assert_eq!(
        table.referee().flag(None).unwrap().event,
        ended(Ending::Time, Some(Guest))
    );
}

#[test]
fn an_outage_is_excused_once_and_for_a_minute_at_most() {
    let mut table = Table::after("e6 f4");
    let outage = table.now + 4_000;
    table.now = outage + GRACE + 5_999;
    assert!(table.referee().flag(Some(outage)).is_none());
    table.now += 1;
    assert!(table.referee().flag(Some(outage)).is_some());
    table.now = outage + 30_000;
    table
        .room
        .apply(table.referee().excuse(outage).unwrap())
        .unwrap();
    assert_eq!(
        (table.clocks()[0], table.referee().excuse(outage)),
        (6_000, None)
    );
    table.moves("e3");
    assert!(matches!(table.last(), Event::Moved { spent: 5_000, .. }));
}

#[test]
fn a_take_back_undoes_the_askers_last_move_and_restores_the_clocks() {
    let mut table = Table::after("e6 f4 e3 f6 g5 d6");
    table.act(Host, Act::Offer(TakeBack)).unwrap();
    assert_eq!(table.act(Host, Answer(true)), Err(Refusal::NotNow {}));
    table.now += 5_000;
    table.act(Guest, Answer(true)).unwrap();
    assert_eq!(*table.last(), Event::TakenBack { moves: 4 });
    assert_eq!((table.clocks(), table.play().mover()), ([11_000; 2], Host));
}

#[test]
fn an_offer_is_made_once_and_lapses_with_a_move() {
    let mut table = Table::after("e6 f4");
    table.act(Host, Act::Offer(Draw)).unwrap();
    assert_eq!(
        table.act(Guest, Act::Offer(TakeBack)),
        Err(Refusal::NotNow {})
    );
    table.act(Guest, Answer(false)).unwrap();
    assert_eq!(
        *table.last(),
        Event::Declined {
            by: Guest,
            kind: Draw
        }
    );
    assert_eq!(table.act(Host, Act::Offer(Draw)), Err(Refusal::NotNow {}));
    table.act(Guest, Act::Offer(TakeBack)).unwrap();
    table.moves("e3");
    assert_eq!(table.act(Host, Answer(true)), Err(Refusal::NotNow {}));
    table.act(Guest, Act::Offer(Draw)).unwrap();
    table.moves("f6");
    assert_eq!(
        table.room.offer(),
        Some(Offer {
            by: Guest,
            kind: Draw
        })
    );
    table.moves("g5");
    assert_eq!(table.room.offer(), None);
}

#[test]
fn an_answer_cannot_accept_an_offer_that_its_player_had_not_seen() {
    let mut table = Table::after("e6 f4");
    let seen = table.act(Host, Act::Offer(TakeBack)).unwrap();
    table.act(Host, Answer(false)).unwrap();
    table.act(Host, Act::Offer(Draw)).unwrap();
    assert_eq!(
        table.act_after(seen, Guest, Answer(true)),
        Err(Refusal::Stale {})
    );
    table.act_after(seen, Guest, Act::Offer(Draw)).unwrap();
    assert_eq!(*table.last(), ended(Ending::Agreed, None));
}

#[test]
fn a_rematch_changes_colours_and_no_old_request_reaches_it() {
    let mut table = Table::after("e6 f4 e3");
    assert_eq!(
        table.act(Host, Act::Offer(Rematch)),
        Err(Refusal::NotNow {})
    );
    let over = table.act(Guest, Resign).unwrap();
    for seat in Seat::BOTH {
        table.act_after(over, seat, Act::Offer(Rematch)).unwrap();
    }
    assert!(matches!(
        table.last(),
        Event::Started {
            game: 2,
            black: Guest,
            ..
        }
    ));
    assert_eq!(table.act_after(over - 1, Guest, Resign), Ok(over));
    assert_eq!(
        table.act_after(over - 1, Host, Resign),
        Err(Refusal::Stale {})
    );
    assert_eq!(table.clocks(), [10_000; 2]);
}

#[test]
fn a_full_room_takes_no_offer_but_its_game_can_end() {
    let mut table = Table::after("");
    while table.length() < 20 {
        table.moves("e6");
        table.act(Host, Act::Offer(TakeBack)).unwrap();
        table.act(Guest, Answer(true)).unwrap();
    }
    assert_eq!(
        table.act(Host, Act::Offer(Draw)),
        Err(Refusal::RoomFull { limit: 20 })
    );
    table.moves(WIPE_OUT);
    assert!(table.play().over);
}

#[test]
fn an_entry_that_cannot_have_happened_is_not_applied() {
    let mut table = Table::after("d3");
    for index in [0, 3] {
        assert_eq!(table.room.apply(table.room.log()[index].clone()), None);
    }
    assert_eq!(table.length(), 4);
}
