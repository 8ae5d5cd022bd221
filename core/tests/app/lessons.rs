//! Keeping, changing and passing on lessons. `sync.rs` has them on two devices.

use mikla_core::{
    Seed,
    app::{
        self, Route,
        together::{Cue, Event, LessonCue, LessonEvent},
    },
    lingo::WordLanguage,
    puzzle::{
        Lesson, MAX_CLUE_CHARS,
        lesson::{List, MAX_PUZZLES},
    },
};

use crate::{device::Device, numble::CHRISTMAS};

fn lesson(name: &str, list: &str) -> Lesson {
    let puzzles = List::read(list, WordLanguage::LATVIAN, None).puzzles();
    Lesson { name: name.into(), puzzles, ..Lesson::default() }
}

impl Device {
    fn tell_of_lessons(&mut self, event: LessonEvent) {
        self.send(app::Event::Open(Route::Together));
        self.ask(Event::Lesson(event));
    }

    fn lesson_id(&mut self, name: &str) -> Seed {
        self.send(app::Event::Open(Route::Together));
        self.together().lessons.iter().find(|it| it.name == name).expect(name).id
    }

    pub fn keep_lesson(&mut self, name: &str, replaces: Option<&str>) {
        let replaces = replaces.map(|name| self.lesson_id(name));
        self.tell_of_lessons(LessonEvent::Keep { lesson: lesson(name, "7x8").into(), replaces });
    }

    pub fn delete_lesson(&mut self, name: &str) {
        let id = self.lesson_id(name);
        self.tell_of_lessons(LessonEvent::Delete(id));
    }

    pub fn lesson_names(&mut self) -> Vec<String> {
        self.send(app::Event::Open(Route::Together));
        let mut names = Vec::from_iter(self.together().lessons.iter().map(|it| it.name.clone()));
        names.sort();
        names
    }
}

#[test]
fn lessons_outlast_a_restart_and_their_changes_are_exported() {
    let mut device = Device::new(CHRISTMAS, Route::Together);
    ["Sums", " Tables \n", "Tables", ""].iter().for_each(|name| device.keep_lesson(name, None));
    device.restart();
    assert_eq!(device.lesson_names(), ["Sums", "Tables"]);

    let (mut other, old_file) = (Device::new("2026-12-25 08:00", Route::Together), device.export());
    assert_eq!(other.import(&old_file).lessons, 2);
    device.keep_lesson("Tables 2", Some("Tables"));
    device.delete_lesson("Sums");
    let preview = other.import(&device.export());
    assert_eq!((preview.lessons, preview.deleted_lessons), (1, 1));
    device.import(&old_file);
    assert_eq!([device.lesson_names(), other.lesson_names()], [["Tables 2"]; 2]);
}

#[test]
fn the_largest_lesson_gets_through_a_link() {
    // Clues of the widest characters, in no order that packing could use.
    let mut state = 1_u64;
    let mut symbol = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        char::from_u32(0x2_0000 + (state >> 48) as u32).unwrap()
    };
    let line =
        |_| format!("multiplicand\t{}\n", String::from_iter((0..MAX_CLUE_CHARS).map(|_| symbol())));
    let lesson = lesson("Largest", &String::from_iter((0..MAX_PUZZLES).map(line)));
    assert_eq!(lesson.puzzles.len(), MAX_PUZZLES);

    let mut device = Device::new(CHRISTMAS, Route::Home);
    device.send(app::Event::Link(format!("https://a.example/together#code={}", lesson.code())));
    let offered = device.together().offered_lesson.as_deref().and_then(Lesson::from_code);
    assert_eq!((offered.as_ref(), device.together().lessons.len()), (Some(&lesson), 0));

    device.ask(Event::Lesson(LessonEvent::Keep { lesson: lesson.clone().into(), replaces: None }));
    let id = device.lesson_id("Largest");
    device.ask(Event::Lesson(LessonEvent::Load(id)));
    let loaded = Cue::Lesson(LessonCue::Loaded(id, lesson.into()));
    assert!(device.cues.contains(&app::Cue::Together(loaded)));
}
