//! The kinds of field that a code is made of.

use std::io;

use bitstream_io::{BigEndian, BitRead, BitReader, BitWrite, BitWriter};

use crate::Error;

/// The bits that tell `count` values apart.
fn width(count: usize) -> u32 {
    count.next_power_of_two().ilog2()
}

pub struct Writer(BitWriter<Vec<u8>, BigEndian>);

fn written(result: io::Result<()>) {
    result.expect("a value fits its field, and memory takes every write");
}

impl Writer {
    pub fn new() -> Self {
        Self(BitWriter::new(Vec::new()))
    }

    pub fn flag(&mut self, flag: bool) {
        written(self.0.write_bit(flag));
    }

    /// A number below `count`.
    pub fn choice(&mut self, index: usize, count: usize) {
        written(self.0.write_var(width(count), index as u32));
    }

    /// Which of `all` an item is. It must be among them.
    pub fn one_of<T: PartialEq>(&mut self, item: &T, all: &[T]) {
        let index = all.iter().position(|other| other == item);
        self.choice(index.expect("the item is a choice"), all.len());
    }

    /// A Rice code, which is shortest for numbers near `1 << low_bits`.
    pub fn rice(&mut self, number: u32, low_bits: u32) {
        written(self.0.write_unary::<0>(number >> low_bits));
        written(self.0.write_var(low_bits, number % (1 << low_bits)));
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        written(self.0.write_bytes(bytes));
    }

    pub fn finish(mut self) -> Vec<u8> {
        written(self.0.byte_align());
        self.0.into_writer()
    }
}

/// Reads what [`Writer`] writes. Anything else is damage.
pub struct Reader<'a>(BitReader<&'a [u8], BigEndian>);

fn read<T>(result: io::Result<T>) -> Result<T, Error> {
    result.map_err(|_| Error::CodeDamaged)
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(BitReader::new(bytes))
    }

    pub fn flag(&mut self) -> Result<bool, Error> {
        read(self.0.read_bit())
    }

    pub fn choice(&mut self, count: usize) -> Result<usize, Error> {
        let index = read(self.0.read_var::<u32>(width(count)))? as usize;
        (index < count).then_some(index).ok_or(Error::CodeDamaged)
    }

    pub fn one_of<T: Copy>(&mut self, all: &[T]) -> Result<T, Error> {
        Ok(all[self.choice(all.len())?])
    }

    pub fn rice(&mut self, low_bits: u32) -> Result<u32, Error> {
        let high = read(self.0.read_unary::<0>())?.checked_mul(1 << low_bits);
        Ok(high.ok_or(Error::CodeDamaged)? | read(self.0.read_var::<u32>(low_bits))?)
    }

    pub fn bytes(&mut self, count: usize) -> Result<Vec<u8>, Error> {
        read(self.0.read_to_vec(count))
    }

    /// Refuses bytes that no field accounts for.
    pub fn finish(&mut self) -> Result<(), Error> {
        self.0.byte_align();
        match self.0.read_bit() {
            Ok(_) => Err(Error::CodeDamaged),
            Err(_) => Ok(()),
        }
    }
}
