package perceptron.io.internal.xlsx;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.function.IOSupplier;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import perceptron.core.InvalidInputException;
import perceptron.core.internal.util.MemoryBudget;
import perceptron.io.internal.Room;
import perceptron.io.internal.Source;

/** A workbook's zip file, with what the library leaves out: checksums, limits and merged cells. */
final class XlsxArchive {
  private final String fileName;
  private final byte[] compressedBytes;
  private final Set<String> partsWithMergedCells = new HashSet<>();

  /** Whether the program that wrote it left the formulas for Excel to calculate. */
  boolean awaitsCalculation;

  XlsxArchive(Source source) throws IOException {
    this.fileName = source.name();
    long maxBytes = Math.min(MemoryBudget.WORKBOOK.getBytes(), 1 << 30);
    try (InputStream bytes = source.bytes(true)) {
      this.compressedBytes = bytes.readNBytes((int) maxBytes);
    }
    if (compressedBytes.length == maxBytes) {
      throw createTooLargeError();
    }
    translateFailures(
        () -> {
          try (ZipFile zip = openZip()) {
            for (ZipArchiveEntry part : Collections.list(zip.getEntries())) {
              validateEntry(zip, part, maxBytes);
            }
          }
          return this;
        });
  }

  private ZipFile openZip() throws IOException {
    return ZipFile.builder()
        .setSeekableByteChannel(new SeekableInMemoryByteChannel(compressedBytes))
        .get();
  }

  private void validateEntry(ZipFile zip, ZipArchiveEntry part, long maxBufferedBytes)
      throws IOException {
    boolean streamed = part.getName().contains("worksheets/");
    if (!streamed && part.getName().endsWith(".xml") && part.getSize() > maxBufferedBytes) {
      throw createTooLargeError();
    }
    try (CheckedInputStream bytes = new CheckedInputStream(zip.getInputStream(part), new CRC32())) {
      byte[] buffer = new byte[1 << 16];
      long bytesSinceTag = 0;
      for (int count; (count = bytes.readNBytes(buffer, 0, buffer.length)) > 0; ) {
        String text = new String(buffer, 0, count, StandardCharsets.ISO_8859_1);
        awaitsCalculation |= !streamed && text.contains("fullCalcOnLoad=\"1\"");
        if (streamed && text.contains("mergeCell")) {
          partsWithMergedCells.add(part.getName());
        }
        bytesSinceTag = text.contains("<") ? 0 : bytesSinceTag + count;
        if (bytesSinceTag >= Room.MAX_LINE_LENGTH) {
          throw new InvalidInputException(
              "%s has a cell of over %s characters, which is the limit. Shorten it."
                  .formatted(fileName, Room.MAX_LINE_LENGTH));
        }
      }
      if (bytes.getChecksum().getValue() != part.getCrc()) {
        throw new IOException("Its checksum differs.");
      }
    }
  }

  ReadableWorkbook openWorkbook() {
    return translateFailures(
        () ->
            new ReadableWorkbook(
                new ByteArrayInputStream(compressedBytes), new ReadingOptions(true, false)));
  }

  /** The merged ranges of the sheet with this relationship id. */
  List<MergedCellFiller.MergedRange> readMergedRanges(String sheetId) {
    return translateFailures(
        () -> {
          List<MergedCellFiller.MergedRange> ranges = new ArrayList<>();
          try (ZipFile zip = openZip()) {
            List<String> targets = readRelationshipTargets(zip, sheetId);
            for (String part : partsWithMergedCells) {
              if (targets.stream().anyMatch(("/" + part)::endsWith)) {
                forEachElement(
                    zip.getInputStream(zip.getEntry(part)),
                    "mergeCell",
                    xml ->
                        ranges.add(
                            MergedCellFiller.MergedRange.parse(
                                xml.getAttributeValue(null, "ref"))));
              }
            }
          }
          return ranges;
        });
  }

  private static List<String> readRelationshipTargets(ZipFile zip, String id) throws IOException {
    List<String> targets = new ArrayList<>();
    for (ZipArchiveEntry part : Collections.list(zip.getEntries())) {
      if (part.getName().endsWith(".xml.rels") && !part.getName().contains("worksheets/")) {
        forEachElement(
            zip.getInputStream(part),
            "Relationship",
            xml -> {
              if (id.equals(xml.getAttributeValue(null, "Id"))) {
                targets.add(xml.getAttributeValue(null, "Target"));
              }
            });
      }
    }
    return targets;
  }

  /** Closes the stream. */
  private static void forEachElement(
      InputStream bytes, String name, Consumer<XMLStreamReader> action) throws IOException {
    XMLInputFactory factory = XMLInputFactory.newFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    try (bytes) {
      for (XMLStreamReader xml = factory.createXMLStreamReader(bytes); xml.hasNext(); ) {
        if (xml.next() == XMLStreamReader.START_ELEMENT && xml.getLocalName().equals(name)) {
          action.accept(xml);
        }
      }
    } catch (XMLStreamException malformed) {
      throw new IOException(malformed);
    }
  }

  /**
   * On corrupt input the library throws any exception, or exhausts the heap on a bad cell address.
   */
  <T> T translateFailures(IOSupplier<T> job) {
    try {
      return job.get();
    } catch (InvalidInputException failure) {
      throw failure;
    } catch (OutOfMemoryError outOfMemory) {
      throw createTooLargeError();
    } catch (IOException | RuntimeException cause) {
      throw new InvalidInputException(
          fileName
              + " is damaged, or is a zip file but no xlsx workbook. Unpack it, or save it again as xlsx or CSV.",
          cause);
    }
  }

  private InvalidInputException createTooLargeError() {
    return new InvalidInputException(
        "%s is too large a workbook for Java's %s MB of memory. Save the sheet as CSV, or give Java more, as in JAVA_OPTS=-Xmx8g."
            .formatted(fileName, MemoryBudget.getHeapBytes() >> 20));
  }
}
