//! Random play of the built-in skirmish, in which rounds, questions, a large creature and fog all meet.

use std::collections::BTreeSet;

use pell::{Error, Project, Session};

use crate::play::Dice;
use crate::support::Folder;

const MOVES: usize = 80;

/// Answers the question or else gives a command, each at random. Every action is as likely as any other.
fn play_a_move(session: &mut Session, seed: u64) -> Result<(), Error> {
    let mut dice = Dice::new(seed);
    if let Some(option) = session.question().map(|it| dice.pick(&it.options).clone()) {
        return session.answer(&option);
    }
    let Some(hero) = session.player().filter(|_| session.outcome().is_none()) else { return Ok(()) };
    if !session.await_turn(hero)? {
        return Ok(());
    }
    let legal = session.legal_commands(hero)?;
    let actions: Vec<_> = legal.iter().map(|it| &it.action).collect::<BTreeSet<_>>().into_iter().collect();
    let action = *dice.pick(&actions);
    let forms: Vec<_> = legal.iter().filter(|it| it.action == *action).cloned().collect();
    session.submit(hero, dice.pick(&forms))
}

#[test]
fn a_save_at_any_moment_plays_on_alike_and_no_two_bodies_overlap() -> Result<(), Error> {
    let (project, folder, mut questions) = (Project::built_in(), Folder::new(&[]), 0);
    let scenario = project.scenario("tactics/skirmish")?;
    for fight in 0..3 {
        let mut session = project.start(&scenario, Some(fight))?;
        session.control(&session.players())?;
        // In the middle of the band, so that there is a fight from the start.
        session.await_turn(session.players()[0])?;
        session.submit(session.players()[0], &session.parse("go [8, 3]")?).ok();
        for seed in (1000 * fight..).take(MOVES) {
            let is_asked = session.question().is_some();
            let mut twin = (is_asked || seed % 10 == 0).then(|| {
                session.save(&scenario, folder.path("save.json")).unwrap();
                project.load(folder.path("save.json")).unwrap().session
            });
            play_a_move(&mut session, seed)?;
            if let Some(twin) = &mut twin {
                play_a_move(twin, seed)?;
                assert_eq!(twin.hash(), session.hash(), "fight {fight}, move {seed}");
            }
            let covered: Vec<_> = session.pieces().iter().flat_map(pell::Piece::cells).collect();
            assert_eq!(covered.len(), covered.iter().collect::<BTreeSet<_>>().len(), "{}", session.board());
            questions += usize::from(is_asked);
        }
    }
    assert!(questions > 0);
    Ok(())
}
