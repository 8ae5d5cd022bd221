"""The Tēzaurs reader, on files as people save them."""

import unicodedata

from scratch import ScratchTest
from textfile import InputError
from tezaurs import read_headwords

REST = "\tNOUN\t1\tNULL\tNULL\tNULL\tNULL\tREF\n"
ROWS = f"ābols\t0{REST}ķemme\t1{REST}ķemme\t2{REST}žurka\t0{REST}"
HEADER = "Vārds\tHomonīms\tVārdšķira\tParadigma\tC1\tC2\tC3\tPriedēklis\tAvoti\n"
WORDS = {"ābols", "ķemme", "žurka"}


class SavedForms(ScratchTest):
    def check(self, content: str | bytes, expected: set[str] = WORDS) -> None:
        self.assertEqual(read_headwords(self.write("list.txt", content)), expected)

    def test_as_published(self) -> None:
        self.check(ROWS)

    def test_byte_order_mark(self) -> None:
        self.check("\ufeff" + ROWS)

    def test_line_ends(self) -> None:
        self.check(ROWS.replace("\n", "\r\n"))
        self.check(ROWS.replace("\n", "\r"))
        self.check(ROWS.rstrip())

    def test_empty_rows(self) -> None:
        self.check("\n" + ROWS.replace("\n", "\n\n  \n\t\t\t\n"))

    def test_header(self) -> None:
        self.check(HEADER + ROWS)

    def test_comments(self) -> None:
        self.check("# saved in May\n" + HEADER + ROWS)

    def test_decomposed_accents(self) -> None:
        self.check(unicodedata.normalize("NFD", ROWS))

    def test_utf16(self) -> None:
        for encoding in ("utf-16-le", "utf-16-be"):
            for mark in ("\ufeff", ""):
                with self.subTest(encoding=encoding, mark=mark):
                    self.check((mark + ROWS).encode(encoding))

    def test_everything_at_once(self) -> None:
        text = unicodedata.normalize("NFD", f"\n{HEADER}\n{ROWS}\n")
        self.check(text.replace("\n", "\r\n").encode("utf-16"))

    def test_spreadsheet_separators(self) -> None:
        self.check((HEADER + ROWS).replace("\t", ","))
        self.check("sep=;\n" + ROWS.replace("\t", ";") + ";;;\n")

    def test_quoted_and_padded_cells(self) -> None:
        self.check('"ābols"\t"0"\n ķemme \t 1.0\nžurka\t0\n')

    def test_first_column_alone(self) -> None:
        self.check("ābols\nķemme\nžurka\n")

    def test_names_and_phrases_stay_as_written(self) -> None:
        self.check(f"Lauma\t0{REST}kaut kas\t0{REST}", {"Lauma", "kaut kas"})


class BadFiles(ScratchTest):
    def check(self, content: str | bytes, message: str) -> None:
        with self.assertRaisesRegex(InputError, message):
            read_headwords(self.write("list.txt", content))

    def test_row_without_columns(self) -> None:
        self.check(ROWS + "zirgs 0 NOUN\n", r"list\.txt, line 5: .*zirgs")

    def test_row_without_headword(self) -> None:
        self.check(f"{ROWS}\t0{REST}", "line 5: no headword")

    def test_skipped_lines_are_counted(self) -> None:
        text = f"{HEADER}\n{ROWS}zirgs\tx{REST}"
        self.check(text.replace("\n", "\r\n"), "line 7: .*homonym number")

    def test_broken_first_row_is_not_a_header(self) -> None:
        self.check(f"zirgs\tx{REST}{ROWS}", "line 1:")

    def test_unclosed_quote(self) -> None:
        self.check(f'{ROWS}"zirgs\t0{REST}{ROWS}', "line 5:")

    def test_spaces_for_tabs(self) -> None:
        self.check(ROWS.replace("\t", " "), "line 1: .*tabs")

    def test_legacy_encoding(self) -> None:
        self.check(f"zirgs\t0{REST}{ROWS}".encode("cp1257"), "line 2: not UTF-8")

    def test_truncated_utf16(self) -> None:
        self.check(ROWS.encode("utf-16")[:-1], "line 4: not UTF-16")

    def test_lost_letters(self) -> None:
        self.check(ROWS.replace("ž", "\ufffd"), "line 4: damaged")

    def test_no_rows(self) -> None:
        self.check("", "no headwords")
        self.check(HEADER, "no headwords")

    def test_missing_file(self) -> None:
        with self.assertRaisesRegex(InputError, "cannot read .*absent"):
            read_headwords(self.folder / "absent")
