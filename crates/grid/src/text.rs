//! Grids as rows of text.

use alloc::string::String;
use alloc::vec::Vec;

use crate::Grid;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Why text is not a grid. Lines and columns count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// The legend does not know a character.
    #[error("line {line}, column {column}: {symbol:?} is not in the legend; replace it")]
    UnknownSymbol {
        /// Where it stands.
        line: usize,
        /// Where it stands, in characters.
        column: usize,
        /// The character.
        symbol: char,
    },

    /// A row is not as long as the first.
    #[error("line {line} has {found} cells, but the first row has {expected}; make them equal")]
    RaggedRow {
        /// Where the row stands.
        line: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },

    /// A layer does not have as many rows as the first.
    #[error(
        "the layer at line {line} has {found} rows, but the first has {expected}; make them equal"
    )]
    RaggedLayer {
        /// Where the layer starts.
        line: usize,
        /// Its rows.
        found: usize,
        /// The first layer's rows.
        expected: usize,
    },

    /// A blank line splits a 2D grid.
    #[error("a blank line comes before line {line}; remove it, or read the text as 3D layers")]
    SecondLayer {
        /// The first line after the gap.
        line: usize,
    },
}

/// Rows with no blank line between them.
struct Layer {
    line: usize,
    rows: usize,
}

impl<T, const D: usize> Grid<T, D> {
    /// Reads one cell from each character and one row from each line, the top line as y = 0.
    /// In 3D a blank line starts the next layer.
    ///
    /// A byte order mark, any kind of line end and blank lines round the grid make no difference.
    /// Nor does white space round a row, unless `legend` gives it a meaning.
    pub fn from_text(
        text: &str,
        mut legend: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, TextError> {
        const { assert!(D == 2 || D == 3, "text has 2 or 3 dimensions") };
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        let lines = text
            .split('\n')
            .flat_map(|line| line.trim_end_matches('\r').split('\r'));

        let mut cells = Vec::new();
        let mut width = None;
        let mut layers: Vec<Layer> = Vec::new();
        for (line, symbols) in (1..).zip(lines) {
            let found = read_row(line, symbols, &mut legend, &mut cells)?;
            if found == 0 {
                continue;
            }
            let expected = *width.get_or_insert(found);
            if found != expected {
                return Err(TextError::RaggedRow {
                    line,
                    found,
                    expected,
                });
            }
            match layers.last_mut() {
                Some(layer) if layer.line + layer.rows == line => layer.rows += 1,
                Some(_) if D == 2 => return Err(TextError::SecondLayer { line }),
                _ => layers.push(Layer { line, rows: 1 }),
            }
        }

        let expected = layers.first().map_or(0, |layer| layer.rows);
        if let Some(&Layer { line, rows: found }) =
            layers.iter().find(|layer| layer.rows != expected)
        {
            return Err(TextError::RaggedLayer {
                line,
                found,
                expected,
            });
        }
        let sides = [width.unwrap_or(0), expected, layers.len()];
        let size = core::array::from_fn(|axis| sides[axis] as u32);
        Ok(Self::from_cells(size, cells).expect("the rows and layers are equal"))
    }

    /// Writes what [`from_text`](Self::from_text) reads, with a line end after each row.
    pub fn to_text(&self, mut symbol: impl FnMut(&T) -> char) -> String {
        const { assert!(D == 2 || D == 3, "text has 2 or 3 dimensions") };
        let size = self.size();
        let mut text = String::new();
        for (number, row) in self.cells().chunks(size[0].max(1) as usize).enumerate() {
            if number > 0 && number % size[1] as usize == 0 {
                text.push('\n');
            }
            text.extend(row.iter().map(&mut symbol));
            text.push('\n');
        }
        text
    }
}

/// Adds the cells of one line to `cells`, and returns their number.
fn read_row<T>(
    line: usize,
    symbols: &str,
    legend: &mut impl FnMut(char) -> Option<T>,
    cells: &mut Vec<T>,
) -> Result<usize, TextError> {
    let before = cells.len();
    // White space with no meaning is a fault only if a cell follows it.
    let mut gap = None;
    for (column, symbol) in (1..).zip(symbols.chars()) {
        let unknown = TextError::UnknownSymbol {
            line,
            column,
            symbol,
        };
        match legend(symbol) {
            Some(cell) => match gap {
                Some(gap) => return Err(gap),
                None => cells.push(cell),
            },
            None if !symbol.is_whitespace() => return Err(unknown),
            None if cells.len() > before => gap = gap.or(Some(unknown)),
            None => {}
        }
    }
    Ok(cells.len() - before)
}
