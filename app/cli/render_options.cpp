#include "app/cli/render_options.h"

#include "app/cli/arguments.h"
#include "app/common/wording.h"
#include "app/export/worksheet.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

namespace caracole::cli {
namespace {

using exporting::Colours;
using exporting::Format;
using exporting::Options;
using exporting::Product;

struct RenderOption {
    QStringList names;
    const char* value;
    Message help;
    std::vector<Product> products;
};

std::vector<RenderOption> renderOptions() {
    using enum Product;
    return {
        {{"step"}, "N", phrase("Render", "Picture: the position after N moves."), {Picture}},
        {{"route"}, "", phrase("Render", "Picture: the whole solution (the default)."), {Picture}},
        {{"no-answer"},
         "",
         phrase("Render", "Picture: the puzzle alone, without solving it."),
         {Picture}},
        {{"graph"},
         "",
         phrase("Render", "Picture, GIF: the move graph in place of the board."),
         {Picture, Animation}},
        {{"with-graph"},
         "",
         phrase("Render", "Picture, GIF: the move graph beside the board."),
         {Picture, Animation}},
        {{"size"},
         "PIXELS",
         phrase("Render", "Picture, GIF: a width, or a size such as 1920x1080."),
         {Picture, Animation}},
        {{"no-caption"},
         "",
         phrase("Render", "Picture, GIF: no title and no caption."),
         {Picture, Animation}},
        {{"no-goal"},
         "",
         phrase("Render", "Picture, GIF: no goal markers in the squares' corners."),
         {Picture, Animation}},
        {{"no-coordinates"},
         "",
         phrase("Render", "Picture, GIF: no letters and numbers beside the board."),
         {Picture, Animation}},
        {{"no-numbers"},
         "",
         phrase("Render", "Picture, GIF: no numbers on the trail."),
         {Picture, Animation}},
        {{"no-lines"},
         "",
         phrase("Render", "Picture, GIF: no arrows or ribbon."),
         {Picture, Animation}},
        {{"speed"}, "MOVES", phrase("Render", "GIF: moves a second."), {Animation}},
        {{"range"},
         "A-B",
         phrase("Render", "GIF, step sheet: from step A to step B. The start is 0."),
         {Animation, StepSheet}},
        {{"no-why"}, "", phrase("Render", "Step sheet: leave the argument out."), {StepSheet}},
        {{"worksheet"},
         "",
         phrase("Render", "PDF: the puzzles as exercises, and then their key."),
         {Worksheet}},
        {{"title"}, "TEXT", phrase("Render", "Worksheet: its heading."), {Worksheet}},
        {{"per-page"},
         "N",
         phrase("Render", "Worksheet: puzzles on a page, up to 12."),
         {Worksheet}},
        {{"lengths"},
         "",
         phrase("Render", "Worksheet: tell each puzzle's best length."),
         {Worksheet}},
        {{"no-key"}, "", phrase("Render", "Worksheet: leave the key out."), {Worksheet}},
        {{"paper"},
         "NAME",
         phrase("Render", "Sheets: a3, a4, a5, letter or legal."),
         {StepSheet, Worksheet}},
        {{"colours", "colors"},
         "NAME",
         phrase("Render", "light (the default), grey, or for a picture or GIF dark."),
         {Picture, Animation, StepSheet, Worksheet}},
    };
}

template <typename Value>
Value namedValue(const QCommandLineParser& parser, const QString& option,
                 const std::vector<std::pair<QString, Value>>& choices) {
    QStringList names;
    for (const auto& [name, value] : choices) {
        if (name == parser.value(option).toLower()) {
            return value;
        }
        names.append(name);
    }
    refuseFlag(parser, option, phrase("Render", "one of %1").arg(names.join(", ").toStdString()));
}

QSize pictureSizeFrom(const QCommandLineParser& parser) {
    static const QRegularExpression pattern(R"(^(\d+)(?:[xX×](\d+))?$)");
    const QRegularExpressionMatch match = pattern.match(parser.value("size"));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    const auto isValid = [](int pixels) {
        return pixels >= Options::fewestPixels && pixels <= Options::mostPixels;
    };
    if (!isValid(size.width()) || (match.hasCaptured(2) && !isValid(size.height()))) {
        refuseFlag(parser, "size",
                   phrase("Render", "a width or WIDTHxHEIGHT, from %1 to %2 pixels")
                       .arg(Options::fewestPixels)
                       .arg(Options::mostPixels));
    }
    return size;
}

exporting::StepRange stepRangeFrom(const QCommandLineParser& parser) {
    static const QRegularExpression pattern(R"(^(\d{1,9})(?:-|\.\.)(\d{0,9})$)");
    const QRegularExpressionMatch match = pattern.match(parser.value("range"));
    const exporting::StepRange range{match.captured(1).toInt(),
                                     match.captured(2).isEmpty() ? std::numeric_limits<int>::max()
                                                                 : match.captured(2).toInt()};
    if (!match.hasMatch() || range.moves() < 0) {
        refuseFlag(parser, "range", phrase("Render", "a first and a last step, such as 0-20"));
    }
    return range;
}

Product productFrom(const QCommandLineParser& parser, Format format) {
    if (format != Format::Pdf) {
        return format == Format::Gif ? Product::Animation : Product::Picture;
    }
    if (parser.isSet("worksheet")) {
        return Product::Worksheet;
    }
    const QStringList ofPictures{"step", "route", "no-answer", "graph", "with-graph"};
    return std::any_of(ofPictures.begin(), ofPictures.end(),
                       [&](const QString& name) { return parser.isSet(name); })
               ? Product::Picture
               : Product::StepSheet;
}

Message uselessFor(Product product) {
    switch (product) {
    case Product::Picture:
        return phrase("Render", "--%1 does not apply to a picture.");
    case Product::Animation:
        return phrase("Render", "--%1 does not apply to a GIF.");
    case Product::StepSheet:
        return phrase("Render", "--%1 does not apply to a step sheet.");
    case Product::Worksheet:
        break;
    }
    return phrase("Render", "--%1 does not apply to a worksheet.");
}

void refuseClashes(const QCommandLineParser& parser, Product product) {
    for (const RenderOption& option : renderOptions()) {
        if (parser.isSet(option.names.front()) &&
            std::count(option.products.begin(), option.products.end(), product) == 0) {
            throw UsageError{
                translated(uselessFor(product).arg(option.names.front().toStdString()))};
        }
    }
    for (const auto& [one, other] : {std::pair{"step", "route"},
                                     {"step", "no-answer"},
                                     {"route", "no-answer"},
                                     {"graph", "with-graph"}}) {
        if (parser.isSet(one) && parser.isSet(other)) {
            throw UsageError{
                translated(phrase("Render", "--%1 cannot be used with --%2.").arg(one).arg(other))};
        }
    }
}

void readPictureOptions(const QCommandLineParser& parser, Options& options) {
    if (parser.isSet("step")) {
        options.moment = exporting::Moment::Step;
        options.step = numberBetween(parser, "step", 0, std::numeric_limits<int>::max());
    } else if (parser.isSet("no-answer")) {
        options.moment = exporting::Moment::Puzzle;
    }
    if (parser.isSet("graph") || parser.isSet("with-graph")) {
        options.view = parser.isSet("graph") ? exporting::View::Graph : exporting::View::Both;
    }
    if (parser.isSet("size")) {
        options.size = pictureSizeFrom(parser);
    }
    if (parser.isSet("speed")) {
        options.movesPerSecond = std::clamp(positiveNumber(parser, "speed"), 0.01, 1e6);
    }
    options.hasCaption = !parser.isSet("no-caption");
    options.hasGoalMarkers = !parser.isSet("no-goal");
    options.hasCoordinates = !parser.isSet("no-coordinates");
    options.trail = {!parser.isSet("no-lines"), !parser.isSet("no-numbers")};
}

void readSheetOptions(const QCommandLineParser& parser, Options& options) {
    if (parser.isSet("paper")) {
        options.paper = namedValue<QPageSize::PageSizeId>(parser, "paper",
                                                          {{"a3", QPageSize::A3},
                                                           {"a4", QPageSize::A4},
                                                           {"a5", QPageSize::A5},
                                                           {"letter", QPageSize::Letter},
                                                           {"legal", QPageSize::Legal}});
    }
    if (parser.isSet("per-page")) {
        options.puzzlesPerPage =
            numberBetween(parser, "per-page", 1, exporting::puzzlesPerPageChoices.back());
    }
    options.heading = parser.value("title");
    options.tellsLengths = parser.isSet("lengths");
    options.hasArgument = !parser.isSet("no-why");
    options.hasKey = !parser.isSet("no-key");
}

} // namespace

void addRenderOptions(QCommandLineParser& parser) {
    for (const RenderOption& option : renderOptions()) {
        parser.addOption({option.names, translated(option.help), option.value});
    }
}

Options renderOptionsFrom(const QCommandLineParser& parser, Format format) {
    Options options{.product = productFrom(parser, format)};
    refuseClashes(parser, options.product);
    readPictureOptions(parser, options);
    readSheetOptions(parser, options);
    if (parser.isSet("range")) {
        options.range = stepRangeFrom(parser);
    }
    if (parser.isSet("colours")) {
        std::vector<std::pair<QString, Colours>> choices{
            {"light", Colours::Light}, {"grey", Colours::Grey}, {"gray", Colours::Grey}};
        if (options.isForScreens()) {
            choices.emplace_back("dark", Colours::Dark);
        }
        options.colours = namedValue(parser, "colours", choices);
    }
    return options;
}

} // namespace caracole::cli
