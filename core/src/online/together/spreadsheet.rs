//! Writes an .xlsx file, in which each cell has its type, so that no text is taken for a formula or a date.
//!
//! It is made on the player's device, and a library for the whole format would outweigh the page.

use std::fmt::{Display, Write};

use chrono::NaiveDate;

use crate::{
    puzzle::Score,
    texts::{self, Language},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Empty,
    Text(String),
    Number(u32),
    Date(NaiveDate),
}

/// Its name, and its rows, of which the first is the heading.
pub(super) type Sheet<'a> = (&'a str, Vec<Vec<Cell>>);

const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const TYPES: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml";
/// Plain, text that stays so when it is edited, a heading, and a date.
const STYLES: &str = r#"<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders><cellStyleXfs count="1"><xf numFmtId="0" fontId="0"/></cellStyleXfs><cellXfs count="4"><xf numFmtId="0" fontId="0" xfId="0"/><xf numFmtId="49" fontId="0" xfId="0" applyNumberFormat="1"/><xf numFmtId="49" fontId="1" xfId="0" applyNumberFormat="1" applyFont="1"/><xf numFmtId="14" fontId="0" xfId="0" applyNumberFormat="1"/></cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>"#;
const FROZEN: &str = r#"<sheetViews><sheetView workbookViewId="0"><pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>"#;
/// Of 1 January 1970, as spreadsheets count days.
const EPOCH_DAY: i64 = 25_569;

impl Cell {
    pub fn text(text: impl Display) -> Self {
        Self::Text(text.to_string())
    }

    /// Guesses or milliseconds, or `X` for a miss.
    pub fn of_score(score: Option<Score>, language: Language) -> Self {
        match score {
            Some(Score::Guesses(number) | Score::Time { ms: number }) => Self::Number(number),
            Some(Score::Paused) => Self::text(language.text(texts::CSV_PAUSED)),
            Some(Score::Lost) => Self::text("X"),
            None => Self::Empty,
        }
    }
}

pub(super) fn workbook(sheets: &[Sheet]) -> Vec<u8> {
    let main = format!(r#"xmlns="{SCHEMAS}/spreadsheetml/2006/main""#);
    let related = format!("{SCHEMAS}/officeDocument/2006/relationships");
    let relation = |id: usize, kind: &str, target: &str| {
        format!(r#"<Relationship Id="rId{id}" Type="{related}/{kind}" Target="{target}"/>"#)
    };
    let relations = |all: &str| {
        format!(
            r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{all}</Relationships>"#
        )
    };
    let typed = |part: &str, kind: &str| {
        format!(r#"<Override PartName="/xl/{part}" ContentType="{TYPES}.{kind}+xml"/>"#)
    };
    let mut types = typed("workbook.xml", "sheet.main") + &typed("styles.xml", "styles");
    let mut parts = relation(sheets.len() + 1, "styles", "styles.xml");
    let (mut names, mut files) = (String::new(), Vec::new());
    for ((name, rows), id) in sheets.iter().zip(1..) {
        let (part, name) = (format!("worksheets/sheet{id}.xml"), escaped(name));
        types += &typed(&part, "worksheet");
        parts += &relation(id, "worksheet", &part);
        names += &format!(r#"<sheet name="{name}" sheetId="{id}" r:id="rId{id}"/>"#);
        files.push((
            format!("xl/{part}"),
            format!("<worksheet {main}>{FROZEN}{}</worksheet>", grid(rows)),
        ));
    }
    let head = [
        (
            "[Content_Types].xml",
            format!(
                r#"<Types xmlns="{SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>{types}</Types>"#
            ),
        ),
        ("_rels/.rels", relations(&relation(1, "officeDocument", "xl/workbook.xml"))),
        (
            "xl/workbook.xml",
            format!(
                r#"<workbook {main} xmlns:r="{related}"><bookViews><workbookView/></bookViews><sheets>{names}</sheets></workbook>"#
            ),
        ),
        ("xl/_rels/workbook.xml.rels", relations(&parts)),
        ("xl/styles.xml", format!("<styleSheet {main}>{STYLES}</styleSheet>")),
    ];
    zip(head.into_iter().map(|(name, xml)| (name.into(), xml)).chain(files))
}

fn grid(rows: &[Vec<Cell>]) -> String {
    let mut xml = String::from("<cols>");
    for column in 1..=rows.first().map_or(1, Vec::len) {
        let length = |row: &Vec<Cell>| match row.get(column - 1) {
            Some(Cell::Text(text)) => text.chars().count(),
            _ => 0,
        };
        let width = rows.iter().map(length).max().unwrap_or(0).clamp(10, 60) + 2;
        _ = write!(xml, r#"<col min="{column}" max="{column}" width="{width}" customWidth="1"/>"#);
    }
    xml += "</cols><sheetData>";
    for (cells, row) in rows.iter().zip(1..) {
        _ = write!(xml, r#"<row r="{row}">"#);
        for (column, cell) in cells.iter().enumerate() {
            let start = format!(r#"<c r="{}{row}""#, letters(column));
            _ = match cell {
                Cell::Empty => continue,
                Cell::Text(text) => {
                    let (style, text) = (if row == 1 { 2 } else { 1 }, escaped(text));
                    write!(xml, r#"{start} s="{style}" t="inlineStr"><is><t>{text}</t></is></c>"#)
                }
                Cell::Number(number) => write!(xml, "{start}><v>{number}</v></c>"),
                Cell::Date(date) => {
                    let day = EPOCH_DAY + (*date - NaiveDate::default()).num_days();
                    write!(xml, r#"{start} s="3"><v>{day}</v></c>"#)
                }
            };
        }
        xml += "</row>";
    }
    xml + "</sheetData>"
}

/// `A` for 0, and `AA` for 26.
fn letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// Excel reads `_x0041_` as `A`, and XML has no place for the last two characters.
fn escaped(text: &str) -> String {
    let entities =
        [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("_x", "_x005F_x")];
    let text = text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), "");
    entities.iter().fold(text, |text, (from, to)| text.replace(from, to))
}

/// Nothing is compressed, and every file is dated 1 January 1980.
fn zip(files: impl Iterator<Item = (String, String)>) -> Vec<u8> {
    let (mut zip, mut directory, mut count) = (Vec::new(), Vec::new(), 0_u16);
    for (name, xml) in files {
        let data = format!(r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>{xml}"#);
        let (size, offset) = ((data.len() as u32).to_le_bytes(), (zip.len() as u32).to_le_bytes());
        let (crc, length) = (crc32fast::hash(data.as_bytes()), name.len() as u16);
        let version_to_date: &[u8] = &[20, 0, 0, 0, 0, 0, 0, 0, 33, 0];
        let header =
            [version_to_date, &crc.to_le_bytes(), &size, &size, &length.to_le_bytes(), &[0; 2]]
                .concat();
        zip.extend([b"PK\x03\x04", &header[..], name.as_bytes(), data.as_bytes()].concat());
        directory.extend(
            [b"PK\x01\x02\x14\0", &header[..], &[0; 10], &offset, name.as_bytes()].concat(),
        );
        count += 1;
    }
    let [size, offset] = [directory.len(), zip.len()].map(|it| (it as u32).to_le_bytes());
    let count = count.to_le_bytes();
    [&zip[..], &directory, b"PK\x05\x06\0\0\0\0", &count, &count, &size, &offset, &[0; 2]].concat()
}
