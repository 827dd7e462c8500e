package perceptron.bench.study;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.awt.Color;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.knowm.xchart.BitmapEncoder;
import org.knowm.xchart.BitmapEncoder.BitmapFormat;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.Styler.LegendLayout;
import org.knowm.xchart.style.Styler.LegendPosition;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;
import perceptron.bench.Loop;
import perceptron.core.internal.util.EnumNames;
import perceptron.io.internal.AtomicFile;

/** What {@link FormsStudy} found, as PNG files. */
final class Charts {
  /** Okabe and Ito's colours, which colour-blind readers can tell apart. */
  private static final List<Color> COLOURS =
      Stream.of(0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7).map(Color::new).toList();

  private static final List<Marker> MARKERS =
      List.of(
          SeriesMarkers.CIRCLE,
          SeriesMarkers.SQUARE,
          SeriesMarkers.TRIANGLE_UP,
          SeriesMarkers.DIAMOND);

  private Charts() {}

  /**
   * Primal time over dual time against the rows: a column for each margin, the tuned forms on top.
   */
  static void crossover(List<FormTimings> grid, Path file) {
    Map<String, List<FormTimings>> byMargin = group(grid, FormTimings::margin);
    List<Chart> panels = new ArrayList<>();
    byMargin.forEach(
        (margin, cells) -> {
          XYChart panel =
              panel(
                  "Tuned forms, " + named(margin) + " (dotted: the model)",
                  cells,
                  grid,
                  FormTimings::primalOverDual);
          addLines(panel, cells, FormTimings::modelled, true);
          panels.add(panel);
        });
    byMargin.forEach(
        (margin, cells) ->
            panels.add(
                panel(
                    "Textbook loops, " + named(margin),
                    cells,
                    grid,
                    FormTimings::textbookPrimalOverDual)));
    AtomicFile.writeBytes(
        file, out -> BitmapEncoder.saveBitmap(panels, 2, byMargin.size(), out, BitmapFormat.PNG));
  }

  private static String named(String margin) {
    return margin.equals(FormTimings.NO_MARGIN) ? "no margin" : "margin " + margin;
  }

  private static XYChart panel(
      String title,
      List<FormTimings> cells,
      List<FormTimings> grid,
      ToDoubleFunction<FormTimings> ratio) {
    XYChart chart = new XYChart(480, 400);
    chart.setTitle(title);
    chart.setXAxisTitle("rows");
    chart.setYAxisTitle("primal time / dual time");
    style(chart.getStyler());
    chart.getStyler().setXAxisLogarithmic(true).setYAxisLogarithmic(true);
    chart
        .getStyler()
        .setLegendPosition(LegendPosition.OutsideS)
        .setLegendLayout(LegendLayout.Horizontal);
    DoubleSummaryStatistics range =
        grid.stream().mapToDouble(ratio).filter(Double::isFinite).summaryStatistics();
    chart
        .getStyler()
        .setYAxisMin(Math.min(0.1, range.getMin()))
        .setYAxisMax(Math.max(10, range.getMax()));
    addLines(chart, cells, ratio, false);
    // Whole decades, since a logarithmic axis labels only those.
    IntSummaryStatistics rows = grid.stream().mapToInt(FormTimings::rows).summaryStatistics();
    double[] ends = {decadeBelow(rows.getMin()), 10 * decadeBelow(rows.getMax())};
    XYSeries even = chart.addSeries("dual wins above", ends, new double[] {1, 1});
    even.setMarker(SeriesMarkers.NONE)
        .setLineColor(Color.BLACK)
        .setLineStyle(SeriesLines.SOLID)
        .setLineWidth(1);
    return chart;
  }

  private static void addLines(
      XYChart chart, List<FormTimings> cells, ToDoubleFunction<FormTimings> ratio, boolean dotted) {
    List<FormTimings> measured = cells.stream().filter(cell -> cell.primalOverDual() > 0).toList();
    int index = 0;
    for (List<FormTimings> line : group(measured, FormTimings::features).values()) {
      Color colour = COLOURS.get(index % COLOURS.size());
      XYSeries series =
          chart.addSeries(
              "d = " + line.get(0).features() + (dotted ? ", model" : ""),
              line.stream().mapToDouble(FormTimings::rows).toArray(),
              line.stream().mapToDouble(ratio).toArray());
      series.setMarker(dotted ? SeriesMarkers.NONE : MARKERS.get(index % MARKERS.size()));
      series.setMarkerColor(colour).setLineColor(colour);
      series
          .setLineStyle(dotted ? SeriesLines.DOT_DOT : SeriesLines.SOLID)
          .setShowInLegend(!dotted);
      index++;
    }
  }

  /** A bar for each loop on one data set. */
  static void bars(FormTimings comparison, Path file) {
    List<String> names = new ArrayList<>();
    List<Double> millis = new ArrayList<>();
    for (Loop loop : comparison.timings().keySet()) {
      if (loop != Loop.RUNNING_DUAL) {
        names.add(EnumNames.format(loop).replace('-', ' '));
        millis.add(
            comparison.millis(loop) + (loop == Loop.TEXTBOOK_DUAL ? comparison.gramMillis() : 0));
      }
    }
    CategoryChart chart = new CategoryChart(720, 420);
    chart.setTitle(
        "%s rows, %s features, %s epochs"
            .formatted(comparison.rows(), comparison.features(), comparison.epochs()));
    chart.setYAxisTitle("milliseconds, Gram matrix included");
    style(chart.getStyler());
    chart.getStyler().setYAxisLogarithmic(true).setLegendVisible(false);
    double least = Collections.min(millis);
    chart.getStyler().setYAxisMin(decadeBelow(least / 2));
    chart.addSeries("time", names, millis).setFillColor(COLOURS.get(0));
    AtomicFile.writeBytes(file, out -> BitmapEncoder.saveBitmap(chart, out, BitmapFormat.PNG));
  }

  private static double decadeBelow(double value) {
    return Math.pow(10, Math.floor(Math.log10(value)));
  }

  private static void style(AxesChartStyler styler) {
    styler.setChartBackgroundColor(Color.WHITE).setLegendBorderColor(Color.WHITE);
    styler.setPlotGridLinesColor(new Color(0xe4e4e4));
    styler.setDecimalPattern("#,##0.#####");
    styler.setLocale(Locale.ROOT);
  }

  private static <K> Map<K, List<FormTimings>> group(
      List<FormTimings> cells, Function<FormTimings, K> key) {
    return cells.stream().collect(groupingBy(key, LinkedHashMap::new, toList()));
  }
}
