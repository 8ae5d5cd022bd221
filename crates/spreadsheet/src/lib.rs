//! Writes an exported spreadsheet's file.

use mikla_core::online::together::{Cell, Sheet, Spreadsheet};
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

/// Excel's own format for a date, which it shows in the reader's way.
const LOCAL_DATE: u8 = 14;
const MAX_COLUMN_PIXELS: u32 = 420;

pub fn to_bytes(spreadsheet: Spreadsheet) -> Result<Vec<u8>, XlsxError> {
    match spreadsheet {
        Spreadsheet::Csv(text) => Ok(text.into_bytes()),
        Spreadsheet::Workbook(sheets) => {
            let mut workbook = Workbook::new();
            sheets.iter().try_for_each(|sheet| fill(workbook.add_worksheet(), sheet))?;
            workbook.save_to_buffer()
        }
    }
}

fn fill(worksheet: &mut Worksheet, Sheet { name, rows }: &Sheet) -> Result<(), XlsxError> {
    // With this format a text stays one when it is edited.
    let text_format = Format::new().set_num_format("@");
    let heading_format = text_format.clone().set_bold();
    let date_format = Format::new().set_num_format_index(LOCAL_DATE);
    for (cells, row) in rows.iter().zip(0..) {
        for (cell, column) in cells.iter().zip(0..) {
            match cell {
                Cell::Empty => continue,
                Cell::Text(text) => {
                    let format = if row == 0 { &heading_format } else { &text_format };
                    worksheet.write_string_with_format(row, column, text, format)?
                }
                Cell::Number(number) => worksheet.write_number(row, column, *number)?,
                Cell::Date(date) => {
                    let date = ExcelDateTime::parse_from_str(&date.to_string())?;
                    worksheet.write_datetime_with_format(row, column, date, &date_format)?
                }
            };
        }
    }
    worksheet.set_name(name)?.set_freeze_panes(1, 1)?;
    worksheet.set_autofit_max_width(MAX_COLUMN_PIXELS).autofit();
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::io::{Cursor, read_to_string};

    use mikla_core::texts::{self, Language};

    use super::*;

    fn part_of(rows: Vec<Vec<Cell>>, part: &str) -> String {
        let sheets = vec![Sheet { name: "Results".into(), rows }];
        let file = Cursor::new(to_bytes(Spreadsheet::Workbook(sheets)).unwrap());
        read_to_string(zip::ZipArchive::new(file).unwrap().by_name(part).unwrap()).unwrap()
    }

    #[test]
    fn a_text_stays_text_whatever_it_looks_like() {
        let texts = ["=1+1", "007", "1/2", "7×8=54"];
        let rows = vec![texts.map(Cell::text).into()];
        let sheet = part_of(rows.clone(), "xl/worksheets/sheet1.xml");
        assert_eq!((sheet.matches(r#"t="s""#).count(), sheet.contains("<f>")), (4, false));
        let strings = part_of(rows, "xl/sharedStrings.xml");
        assert!(texts.iter().all(|text| strings.contains(&format!("<t>{text}</t>"))), "{strings}");
    }

    #[test]
    fn numbers_and_dates_can_be_counted_with() {
        let rows = vec![vec![Cell::Number(5), Cell::Date("2026-12-25".parse().unwrap())]];
        let sheet = part_of(rows, "xl/worksheets/sheet1.xml");
        assert!(sheet.contains("<v>5</v>") && sheet.contains("<v>46381</v>"), "{sheet}");
    }

    #[test]
    fn excel_takes_each_sheet_s_name_in_each_language() {
        use texts::{REPORT_FALSE, REPORT_PUPILS, REPORT_PUZZLES, SHEET_KEY, SHEET_RESULTS};
        for language in Language::all() {
            let sheet = |name| Sheet { name: language.text(name).into(), rows: Vec::new() };
            let sheets =
                [SHEET_RESULTS, REPORT_PUPILS, REPORT_PUZZLES, REPORT_FALSE, SHEET_KEY].map(sheet);
            to_bytes(Spreadsheet::Workbook(sheets.into())).unwrap();
        }
    }
}
