package perceptron.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perceptron.io.Tables.assertReadsAs;
import static perceptron.io.Tables.labels;
import static perceptron.io.Tables.values;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.dhatim.fastexcel.VisibilityState;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import perceptron.core.Dataset;
import perceptron.core.InvalidInputException;
import perceptron.core.Model;
import perceptron.core.PrimalTrainer;

class WorkbookTest {
  private static final String CSV = "u,v,y\n1,0.5,a\n-2,30,b\n";
  private static final String HEADER =
      "<row r='1'>"
          + inline("u")
          + inline("y")
          + "</row><row r='2'><c><v>1</v></c>"
          + inline("a")
          + "</row>";

  private final List<String> notes = new ArrayList<>();

  @Test
  void aSheetGivesTheRowsOfItsCsvFromAPathOrAStream(@TempDir Path folder) throws IOException {
    byte[] bytes = sheet(sheet -> table(sheet, 0, 0));

    assertIsTheTable(file(bytes));
    assertIsTheTable(DataFile.at(Files.write(folder.resolve("t.xlsx"), bytes)));
    assertThat(notes).isEmpty();
  }

  @Test
  void aTableMayStandAnywhereBelowATitle() throws IOException {
    assertIsTheTable(file(sheet(sheet -> table(sheet, 4, 2))));
    assertIsTheTable(
        file(
            sheet(
                sheet -> {
                  put(sheet, 0, 0, "Measurements");
                  table(sheet, 2, 1);
                })));
    assertThat(notes).singleElement().asString().contains("line 1 is passed over as a title");
  }

  @Test
  void blankRowsCommentsAndMereFormattingAreNoData() throws IOException {
    assertIsTheTable(
        file(
            sheet(
                sheet -> {
                  put(sheet, 0, 0, "u", "v", "y");
                  put(sheet, 2, 0, 1, 0.5, "a");
                  put(sheet, 3, 0, " ", "");
                  put(sheet, 4, 0, "# checked");
                  put(sheet, 6, 0, -2, 30, "b");
                  sheet.style(2, 16_383).bold().set();
                  sheet.style(9, 0).bold().set();
                })));
  }

  @Test
  void emptyCellsAtTheEndOfARowAreMissing() throws IOException {
    byte[] bytes =
        sheet(
            sheet -> {
              put(sheet, 0, 0, "y", "u", "v");
              put(sheet, 1, 0, "a", 1, 4);
              put(sheet, 2, 0, "b", 2);
            });

    Dataset data = file(bytes).withLabel("y").read();

    assertThat(values(data)).isDeepEqualTo(new double[][] {{1, 4}, {2, 4}});
    assertThat(data.missingValues()).isEqualTo(1);
  }

  @Test
  void everyCellOfAMergedRangeHasItsValue() throws IOException {
    byte[] bytes =
        workbook(
            book -> {
              Worksheet cover = book.newWorksheet("Cover");
              put(cover, 0, 0, "Measured in May");
              cover.range(0, 0, 9, 9).merge();
              Worksheet sheet = book.newWorksheet("Data");
              put(sheet, 0, 0, "Measurements");
              put(sheet, 1, 0, "u", "v", "y");
              put(sheet, 2, 0, 1, 2, "a");
              put(sheet, 3, 1, 3);
              put(sheet, 4, 0, 7, "", "b");
              put(sheet, 5, 0, 8, 9, "b");
              sheet.range(0, 0, 0, 2).merge();
              sheet.range(2, 0, 3, 0).merge();
              sheet.range(2, 2, 3, 2).merge();
              sheet.range(4, 0, 4, 1).merge();
            });

    assertThat(Tables.rows(file(bytes).read())).isEqualTo("1 2 a / 1 3 a / 7 7 b / 8 9 b");
  }

  @Test
  void theFirstRowMayBeginWithAHash() throws IOException {
    assertIsTheTable(
        file(
            sheet(
                sheet -> {
                  put(sheet, 0, 0, "id", "u", "v", "y");
                  put(sheet, 1, 0, "#101", 1, 0.5, "a");
                  put(sheet, 2, 0, 102, -2, 30, "b");
                })));
  }

  @Test
  void anEmptyRowKeepsItsPositionAmongPredictions() throws IOException {
    Model model = new PrimalTrainer().fit(Tables.file(CSV).read()).model();
    byte[] bytes =
        sheet(
            sheet -> {
              put(sheet, 1, 0, "u", "v");
              put(sheet, 3, 0, 1, 0.5);
              put(sheet, 4, 0, "# checked");
              put(sheet, 7, 0, -2, 30);
              sheet.style(9, 0).bold().set();
            });

    assertThat(EmptyRecordsTest.predict(model, file(bytes))).isEqualTo("_a__b");
  }

  @Test
  void numbersMayBeStoredAsTextWithEitherMark() throws IOException {
    assertIsTheTable(file(tableWith(" 30 ")));
    byte[] mixed =
        sheet(
            sheet -> {
              put(sheet, 0, 0, "u", "y");
              put(sheet, 1, 0, 1.234, "a");
              put(sheet, 2, 0, "1,234", "b");
            });

    assertThat(values(file(mixed).withDecimalMark(DecimalMark.COMMA).read()))
        .isDeepEqualTo(new double[][] {{1.234}, {1.234}});
  }

  @Test
  void booleansAreWords() throws IOException {
    Dataset data =
        file(sheet(
                sheet -> {
                  put(sheet, 0, 0, "u", "y");
                  put(sheet, 1, 0, 1, true);
                  put(sheet, 2, 0, 2, false);
                }))
            .read();

    assertThat(labels(data)).containsExactly("TRUE", "FALSE");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          yyyy-mm-dd       | 2024-01-05T00:00 | 2024-01-05
          d                | 2024-01-05T00:00 | 2024-01-05
          [$-407]d. mmm yy | 2024-01-05T12:30 | 2024-01-05 12:30
          yyyy年m月d日     | 2024-01-05T00:00 | 2024-01-05
          """)
  void aDateIsNotDetectedAsANumber(String format, LocalDateTime date, String text)
      throws IOException {
    byte[] bytes =
        sheet(
            sheet -> {
              table(sheet, 0, 0);
              for (int row = 1; row <= 2; row++) {
                sheet.value(row, 1, date);
                sheet.style(row, 1).format(format).set();
              }
            });

    assertThatThrownBy(file(bytes)::read)
        .hasMessageContainingAll("line 2", '"' + text + '"', "dates", "--ignore v");
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.0%", "0.00E+00", "[Red]0.0", "0\\ \\m\\m", "General\\h", "#,##0_d"})
  void aNumberIsReadInFullWhateverItsFormat(String format) throws IOException {
    assertIsTheTable(
        file(
            sheet(
                sheet -> {
                  table(sheet, 0, 0);
                  sheet.range(1, 0, 2, 1).style().format(format).set();
                })));
  }

  @Test
  void theFirstVisibleSheetWithATableIsReadUnlessAnotherIsNamed() throws IOException {
    byte[] bytes =
        workbook(
            book -> {
              book.newWorksheet("Blank").style(0, 0).bold().set();
              Worksheet hidden = book.newWorksheet("Old");
              table(hidden, 0, 0);
              hidden.value(1, 0, 99);
              hidden.setVisibilityState(VisibilityState.HIDDEN);
              put(book.newWorksheet("Cover"), 0, 0, "Measured in May");
              table(book.newWorksheet("Data"), 0, 0);
            });

    assertIsTheTable(file(bytes));
    assertThat(notes).singleElement().asString().contains("the sheet \"Data\" is read", "--sheet");
    assertThat(file(bytes).withSheet("old").read().row(0)).containsExactly(99, 0.5);
    assertThatThrownBy(file(bytes).withSheet("New")::read)
        .hasMessage("t.xlsx has no sheet \"New\". Its sheets are Blank, Old, Cover, Data.");
    assertThatThrownBy(file(bytes).withSheet("Blank")::read).hasMessageContaining("is empty");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <c><f>A3*2</f><v>4</v></c>                                             | 4
          <c t='str'><f>IF(A3,"b","c")</f><v>b</v></c>                           | b
          <c><v>5.0999999999999996</v></c>                                       | 5.1
          <c><v>5.0</v></c>                                                      | 5
          <c s='1'><v>0.52083333333333337</v></c>                                | 12:30
          <c t='s'><v>0</v></c>                                                  | 東
          <c t='inlineStr'><is><r><t>b</t></r><r><t>c</t></r></is></c>          | bc
          <c t='inlineStr'><is><t>b_x000D_</t></is></c>                          | b
          <c t='str'><f>A1</f><v>b_x0020__x0024_1</v></c>                        | b $1
          <c t='inlineStr'><is><t>b_x005F_x000D_</t></is></c>                    | b_x000D_
          <c t='s'><v>1</v></c>                                                  | b_x0041_
          """)
  void aCellIsWhatASpreadsheetShows(String cell, String text) throws IOException {
    Dataset data = file(zip(parts(HEADER + "<row r='3'><c><v>2</v></c>" + cell + "</row>"))).read();

    assertThat(labels(data)).containsExactly("a", text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"<c t='e'><v>#N/A</v></c>", "<c t='str'><f>T(1)</f><v/></c>", "<c/>"})
  void aCellWithoutAValueIsMissing(String cell) throws IOException {
    Dataset data = file(zip(parts(HEADER + "<row r='3'>" + cell + inline("b") + "</row>"))).read();

    assertThat(data.missingValues()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <c t='e'><f>1/0</f><v>#DIV/0!</v></c> | line 3, column 1 (u): "#DIV/0!" is a spreadsheet's error
          <c><f>1+1</f></c>                     | line 3, column 1 (u): its formula was never
          <c><f>1+1</f><v>0</v></c>             | line 3, column 1 (u): its formula was never
          <c><f>1+1</f><v></v></c>              | line 3, column 1 (u): its formula was never
          """)
  void aMalformedCellIsRejected(String cell, String complaint) throws IOException {
    Map<String, String> parts = parts(HEADER + "<row r='3'>" + cell + inline("b") + "</row>");
    parts.computeIfPresent(
        "xl/book.xml",
        (name, xml) -> xml.replace("</sheets>", "</sheets><calcPr fullCalcOnLoad=\"1\"/>"));

    assertThatThrownBy(file(zip(parts))::read)
        .isInstanceOf(InvalidInputException.class)
        .hasMessageContainingAll("t.xlsx", complaint);
  }

  @Test
  void aHugeCellOrTagIsRejected() throws IOException {
    String huge = "x".repeat(5 << 20);
    for (String cells : List.of(inline(huge), "<c r='" + huge + "'/>")) {
      assertThatThrownBy(file(zip(parts(HEADER + "<row r='3'>" + cells + "</row>")))::read)
          .hasMessageContainingAll("t.xlsx", "over 4194304 characters");
    }
  }

  @Test
  void anotherZipFileIsRejected() throws IOException {
    assertThatThrownBy(file(zip(Map.of("t.csv", CSV)))::read)
        .hasMessageContainingAll("t.xlsx", "no xlsx workbook");
  }

  @Test
  void aChangedDigitFailsTheChecksum() throws IOException {
    String whole = new String(zip(parts(HEADER)), ISO_8859_1);

    assertThatThrownBy(file(whole.replace("<v>1<", "<v>7<").getBytes(ISO_8859_1))::read)
        .hasMessageContaining("t.xlsx is damaged");
  }

  @Property(seed = "70", tries = 25)
  void randomRowsReadBackBitForBit(@ForAll long seed, @ForAll @IntRange(min = 2, max = 30) int n)
      throws IOException {
    assertRoundTrip(new Random(seed), n);
  }

  @Test
  void rowsOfSeveralBlocksDoNotDependOnTheThreads() throws IOException {
    assertRoundTrip(new Random(71), 5_000);
  }

  private void assertRoundTrip(Random random, int n) throws IOException {
    double[][] rows = new double[n][2];
    List<String> labels = random.ints(n, 0, 3).mapToObj(List.of("a", "<&>", "是")::get).toList();
    byte[] bytes =
        sheet(
            sheet -> {
              put(sheet, 0, 0, "u", "v", "y");
              for (int row = 0; row < n; row++) {
                rows[row][0] = Math.scalb(random.nextGaussian(), random.nextInt(-300, 300));
                rows[row][1] = random.nextInt(100_000) / 1000.0;
                put(sheet, row + 1, 0, rows[row][0], rows[row][1], labels.get(row));
              }
            });

    assertReadsAs(rows, labels, threads -> file(bytes).withThreads(threads).read());
  }

  @Property(seed = "72", tries = 200)
  void corruptionToTheZipFileGivesTheSameRowsOrARejection(@ForAll long seed) throws IOException {
    ByteCorruption.assertReadOrRejected(
            file(ByteCorruption.corrupt(zip(parts(HEADER)), seed)), "t.xlsx")
        .ifPresent(data -> assertThat(values(data)).isDeepEqualTo(new double[][] {{1}}));
  }

  @Property(seed = "73", tries = 300)
  void corruptionToAPartGivesRowsOrARejection(
      @ForAll long seed, @ForAll @IntRange(max = 5) int part) throws IOException {
    Map<String, String> parts =
        parts(HEADER + "<row r='4'><c r='A4' s='0'><v>2</v></c><c t='s'><v>0</v></c></row>");
    parts.computeIfPresent(
        List.copyOf(parts.keySet()).get(part),
        (name, xml) -> new String(ByteCorruption.corrupt(xml.getBytes(UTF_8), seed), UTF_8));

    ByteCorruption.assertReadOrRejected(file(zip(parts)), "t.xlsx");
  }

  private void assertIsTheTable(DataFile file) {
    Dataset data = file.read();
    Dataset csv = file(CSV.getBytes(UTF_8)).read();

    assertThat(values(data)).isDeepEqualTo(values(csv));
    assertThat(labels(data)).isEqualTo(labels(csv));
    assertThat(data.schema().features()).isEqualTo(csv.schema().features());
  }

  private DataFile file(byte[] bytes) {
    return DataFile.from(new ByteArrayInputStream(bytes), "t.xlsx").withNotes(notes::add);
  }

  private static byte[] tableWith(String lastNumber) throws IOException {
    return sheet(
        sheet -> {
          table(sheet, 0, 0);
          sheet.value(2, 1, lastNumber);
        });
  }

  private static void table(Worksheet sheet, int top, int left) {
    put(sheet, top, left, "u", "v", "y");
    put(sheet, top + 1, left, 1, 0.5, "a");
    put(sheet, top + 2, left, -2, 30, "b");
  }

  private static void put(Worksheet sheet, int row, int left, Object... cells) {
    for (int k = 0; k < cells.length; k++) {
      if (cells[k] instanceof Number number) {
        sheet.value(row, left + k, number);
      } else if (cells[k] instanceof Boolean truth) {
        sheet.value(row, left + k, truth);
      } else {
        sheet.value(row, left + k, cells[k].toString());
      }
    }
  }

  private static byte[] sheet(Consumer<Worksheet> filler) throws IOException {
    return workbook(book -> filler.accept(book.newWorksheet("Data")));
  }

  private static byte[] workbook(Consumer<Workbook> filler) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (Workbook book = new Workbook(bytes, "test", "1.0")) {
      filler.accept(book);
    }
    return bytes.toByteArray();
  }

  private static String inline(String text) {
    return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
  }

  /** The least that a workbook needs, for cells that the writing library cannot make. */
  private static Map<String, String> parts(String rows) {
    Map<String, String> parts = new LinkedHashMap<>();
    String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
    String part = "<Override PartName='/xl/%s.xml' ContentType='" + type + "%s+xml'/>";
    parts.put(
        "[Content_Types].xml",
        "<Types>"
            + part.formatted("book", "sheet.main")
            + part.formatted("strings", "sharedStrings")
            + part.formatted("styles", "styles")
            + "</Types>");
    parts.put(
        "xl/_rels/book.xml.rels",
        "<Relationships><Relationship Id='s' Target='worksheets/sheet.xml'/></Relationships>");
    parts.put(
        "xl/book.xml",
        "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'>"
            + "<sheets><sheet name='Data' r:id='s'/></sheets></workbook>");
    parts.put(
        "xl/strings.xml",
        "<sst><si><t>東</t><rPh><t>ひがし</t></rPh></si>"
            + "<si><t>b_x005f_x0041__x000d_</t></si></sst>");
    parts.put(
        "xl/styles.xml",
        "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='20'/></cellXfs></styleSheet>");
    parts.put(
        "xl/worksheets/sheet.xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
    return parts;
  }

  /** Not compressed, so that damage can leave the XML well formed. */
  private static byte[] zip(Map<String, String> parts) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setLevel(0);
      for (Map.Entry<String, String> part : parts.entrySet()) {
        ZipEntry entry = new ZipEntry(part.getKey());
        entry.setTime(1L << 40);
        zip.putNextEntry(entry);
        zip.write(part.getValue().getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
