//! One call: its arguments, one of which may be bad, and the conventions that it must keep.

use super::faults::{self, Fault};
use super::support::Dice;
use super::world::{Model, World, check_rules};
use crate::sized::Growable;
use crate::status::{self, *};
use gridrules_core::Error;
use std::ops::Range;
use std::ptr::null_mut;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Plan {
    /// Which argument is bad, and in which of its ways.
    pub(super) bad: Option<(usize, usize)>,
    pub(super) fault: Fault,
}

#[derive(Default)]
pub(super) struct Report {
    pub(super) arguments: usize,
    /// How many ways the bad argument has of being so.
    pub(super) ways: usize,
    pub(super) struck: bool,
    pub(super) succeeded: bool,
}

/// What the model expects a call to give.
#[derive(Debug)]
pub(super) enum Want {
    Exactly(Vec<i64>),
    /// Anything that begins with one of these.
    OneOf(Vec<i64>),
}

/// The status that the model expects.
pub(super) struct Refusal(pub(super) gridrules_status);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(status::of(error.kind()))
    }
}

/// How a call's output is laid out in its room.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Output {
    None,
    /// So many integers of so many bytes.
    Values {
        count: usize,
        width: usize,
    },
    List {
        capacity: usize,
        width: usize,
        is_text: bool,
    },
    CountOnly,
    Sized {
        size: usize,
        ours: usize,
    },
    Handle,
}

pub(super) const UNTOUCHED: u64 = 0xAAAA_AAAA_AAAA_AAAA;
pub(super) const ROOM: usize = 8192;
const EXTREMES: [i32; 9] = [i32::MIN, i32::MIN + 1, -3, -1, 0, 4097, 1_000_001, 1 << 24, i32::MAX];

pub(super) struct Trial<'a> {
    pub(super) world: &'a mut World,
    pub(super) dice: &'a mut Dice,
    name: &'a str,
    plan: Plan,
    report: Report,
    /// The status that an argument calls for, whatever the model says.
    malformed: Option<gridrules_status>,
    output: Output,
    room: *mut [u64; ROOM / 8],
    count: *mut usize,
}

impl<'a> Trial<'a> {
    pub(super) fn run(
        name: &str,
        call: fn(&mut Trial<'_>),
        world: &mut World,
        dice: &mut Dice,
        plan: Plan,
    ) -> Report {
        let (mut room, mut count) = ([UNTOUCHED; _], UNTOUCHED as usize);
        let (report, malformed, output) = (Report::default(), None, Output::None);
        let (room, count) = (&raw mut room, &raw mut count);
        let mut trial = Trial { world, dice, name, plan, report, malformed, output, room, count };
        call(&mut trial);
        let is_disabled =
            trial.report.struck && plan.fault == Fault::Panic && trial.output != Output::Handle;
        assert_eq!(trial.world.check(), usize::from(is_disabled), "{name} {plan:?}");
        if is_disabled {
            (trial.plan, trial.malformed) = (Plan::default(), Some(GRIDRULES_INTERNAL_ERROR));
            call(&mut trial);
        }
        trial.report
    }

    /// Counts an argument that can be bad in so many ways, and says in which it is to be.
    pub(super) fn way(&mut self, ways: usize) -> Option<usize> {
        self.report.arguments += 1;
        let (_, way) = self.plan.bad.filter(|&(bad, _)| bad + 1 == self.report.arguments)?;
        self.report.ways = ways;
        Some(way % ways)
    }

    pub(super) fn must_refuse(&mut self, status: gridrules_status) {
        self.malformed = Some(status);
    }

    /// A pointer that must not be NULL.
    pub(super) fn pointer<T>(&mut self, pointer: *mut T) -> *mut T {
        if self.way(1).is_none() {
            return pointer;
        }
        self.must_refuse(GRIDRULES_NULL_POINTER);
        null_mut()
    }

    pub(super) fn reference<T>(&mut self, pointer: *mut T) -> Option<&'static mut T> {
        unsafe { self.pointer(pointer).as_mut() }
    }

    pub(super) fn number(&mut self, usual: i32) -> i32 {
        self.way(EXTREMES.len()).map_or(usual, |way| EXTREMES[way])
    }

    pub(super) fn int(&mut self, usual: Range<i32>) -> i32 {
        let usual = usual.start + self.dice.below(usual.len()) as i32;
        self.number(usual)
    }

    /// An output of `count` integers.
    pub(super) fn values<T>(&mut self, count: usize) -> Option<&'static mut T> {
        self.output = Output::Values { count, width: size_of::<T>() };
        self.reference(self.room.cast())
    }

    /// An array of `count` bytes.
    pub(super) fn bytes(&mut self, count: usize) -> *mut u8 {
        self.output = Output::Values { count, width: 1 };
        self.room.cast()
    }

    /// An output that may be NULL.
    pub(super) fn outcome(&mut self) -> Option<&'static mut i32> {
        self.way(1).is_none().then(|| {
            self.output = Output::Values { count: 1, width: 4 };
            unsafe { &mut *self.room.cast() }
        })
    }

    pub(super) fn handle<T>(&mut self) -> Option<&'static mut *mut T> {
        let out = self.reference(self.room.cast());
        self.output = if out.is_some() { Output::Handle } else { Output::None };
        out
    }

    /// The handle that a constructor made.
    pub(super) fn made<T>(&self) -> *mut T {
        unsafe { *self.room.cast() }
    }

    pub(super) fn list<T>(&mut self, is_text: bool) -> (*mut T, usize, Option<&'static mut usize>) {
        const CAPACITIES: [usize; 12] = [0, 1, 2, 3, 4, 7, 9, 21, 22, 42, 64, usize::MAX];
        let width = size_of::<T>();
        let (buffer, capacity) = match self.way(CAPACITIES.len() + 1) {
            None => (self.pointer(self.room.cast::<T>()), ROOM / width),
            Some(0) => (null_mut(), 0),
            Some(way) => (self.room.cast(), CAPACITIES[way - 1]),
        };
        self.output = if buffer.is_null() {
            Output::CountOnly
        } else {
            Output::List { capacity, width, is_text }
        };
        (buffer, capacity, self.reference(self.count))
    }

    /// A [`list`](Self::list) for a text that may not fit in the room, so its capacity must be true.
    pub(super) fn long_text<T>(&mut self) -> (*mut T, usize, Option<&'static mut usize>) {
        let (buffer, capacity, count) = self.list(true);
        if let Output::List { capacity, .. } = &mut self.output {
            *capacity = ROOM.min(*capacity);
        }
        (buffer, capacity.min(ROOM), count)
    }

    /// A `struct_size` for a `T`: every one from 0 to beyond ours, and the extremes.
    pub(super) fn struct_size<T: Growable>(&mut self) -> u32 {
        let near = size_of::<T>() + 10;
        let size = match self.way(near + 3) {
            None => size_of::<T>(),
            Some(way) if way < near => way,
            Some(way) => [4096, 4097, u32::MAX as usize][way - near],
        };
        if !(T::MIN_SIZE..=4096).contains(&size) {
            self.must_refuse(GRIDRULES_BAD_ARGUMENT);
        }
        size as u32
    }

    pub(super) fn sized<T: Growable>(&mut self) -> *mut T {
        let size = self.struct_size::<T>();
        unsafe { self.room.cast::<u32>().write(size) };
        self.output = Output::Sized { size: size as usize, ours: size_of::<T>() };
        self.pointer(self.room.cast())
    }

    /// Makes the call, holds it to the model and the conventions, and says whether it succeeded.
    pub(super) fn check(
        &mut self,
        call: impl FnOnce(Option<&mut gridrules_error>) -> gridrules_status,
        expect: impl FnOnce(&mut Model) -> Result<Want, Refusal>,
    ) -> bool {
        let (mut model, before, thought) =
            (self.world.model.clone(), unsafe { *self.room }, self.world.thought());
        let wanted = expect(&mut model);
        let mut error = gridrules_error { status: -1, position: 0, message: [1; _] };
        let has_error = self.way(1).is_none();
        let (status, struck) =
            faults::with(self.plan.fault, || call(has_error.then_some(&mut error)));
        self.report.struck |= struck;
        let what = format!(
            "{} gave {status} with {:?} in {:?}",
            self.name, self.plan, self.world.model.game
        );

        let (is_short, count) = (status == GRIDRULES_BUFFER_TOO_SMALL, unsafe { *self.count });
        match (&wanted, self.output) {
            _ if struck && self.plan.fault == Fault::Panic => {
                assert_eq!(status, GRIDRULES_INTERNAL_ERROR, "{what}")
            }
            _ if struck => assert_eq!(status, GRIDRULES_OUT_OF_MEMORY, "{what}"),
            (Err(Refusal(wanted)), _) => {
                assert!(status == *wanted || Some(status) == self.malformed, "{what}")
            }
            _ if self.malformed.is_some() => assert_eq!(Some(status), self.malformed, "{what}"),
            (Ok(want), Output::List { capacity, is_text, .. }) => {
                assert_eq!(is_short, count + usize::from(is_text) > capacity, "{what}");
                assert!(!matches!(want, Want::Exactly(all) if all.len() != count), "{what}");
                assert!(is_short || status == GRIDRULES_OK, "{what}");
            }
            _ => assert_eq!(status, GRIDRULES_OK, "{what}"),
        }
        if let (GRIDRULES_OK, Ok(want)) = (status, wanted) {
            assert_eq!(error.status, -1, "{what}");
            self.check_output(want, &what);
            model.games().zip(self.world.model.games()).for_each(|(new, old)| {
                if (new.position_hash(), new.history()) != (old.position_hash(), old.history()) {
                    check_rules(new);
                }
            });
            (self.world.model, self.report.succeeded) = (model, true);
            return true;
        }

        let mut untouched = before;
        if self.output == Output::Handle {
            untouched[0] = 0;
        }
        assert!(
            unsafe { *self.room } == untouched && (is_short || count == UNTOUCHED as usize),
            "{what}"
        );
        // A step that runs out of memory keeps the work that it had done.
        let may_differ = status == GRIDRULES_INTERNAL_ERROR || (struck && self.name == "bot_step");
        assert!(may_differ || self.world.thought() == thought, "{what}");
        let length = error.message.iter().position(|&c| c == 0);
        assert!(!has_error || (error.status == status && length > Some(0)), "{what}");
        false
    }

    fn check_output(&self, mut want: Want, what: &str) {
        let (bytes, count) = unsafe { (&*self.room.cast::<[u8; ROOM]>(), *self.count) };
        let (range, width, written) = match self.output {
            Output::None => (0..0, 1, 0),
            Output::Handle => (0..0, 1, size_of::<usize>()),
            Output::CountOnly => (0..0, 1, 0),
            Output::Values { count, width } => (0..count * width, width, count * width),
            Output::List { width, is_text, .. } => {
                assert!(!is_text || bytes[count] == 0, "{what}");
                (0..count * width, width, count * width + usize::from(is_text))
            }
            Output::Sized { size, ours } => {
                assert!(bytes[ours.min(size)..size].iter().all(|&byte| byte == 0), "{what}");
                if let Want::Exactly(fields) = &mut want {
                    fields.truncate(size / 4 - 1);
                }
                (4..ours.min(size) / 4 * 4, 4, size)
            }
        };
        assert!(bytes[written..].iter().all(|&byte| byte == UNTOUCHED as u8), "{what}");
        let read = |bytes: &[u8]| match width {
            1 => i64::from(bytes[0]),
            4 => i32::from_ne_bytes(bytes.try_into().unwrap()).into(),
            _ => i64::from_ne_bytes(bytes.try_into().unwrap()),
        };
        let got: Vec<_> = bytes[range].chunks(width).map(read).collect();
        match (want, self.output) {
            (Want::Exactly(all), Output::CountOnly) => assert_eq!(count, all.len(), "{what}"),
            (_, Output::None | Output::Handle | Output::CountOnly) => {}
            (Want::Exactly(all), _) => assert_eq!(got, all, "{what}"),
            (Want::OneOf(firsts), _) => assert!(firsts.contains(&got[0]), "{what}"),
        }
    }
}
