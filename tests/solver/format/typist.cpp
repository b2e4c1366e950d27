#include "tests/solver/format/typist.h"

#include "solver/puzzles/registry.h"
#include "tests/support/boards.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <map>

namespace caracole::testing {
namespace {

using Cells = QList<QStringList>;

enum class Style { Packed, Spaced, Sheet, Boxes, Bars, Table, List };

class Typist {
public:
    Typist(Random& random, bool isDamaged)
        : random_(random),
          damage_(isDamaged ? static_cast<Damage>(random.between(1, 7)) : Damage::None),
          style_(static_cast<Style>(random.below(7))), separator_(pick({",", ";", "\t"})) {}

    Typed type() {
        choosePuzzle();
        const bool hasGoal = puzzle_.goal || (puzzle_.type == "swap" && random_.percent(40));
        QStringList lines = drawn(slipped(cellsOf(puzzle_.board)));
        if (hasGoal) {
            lines = paired(lines, drawn(cellsOf(typeOf(puzzle_).goal(puzzle_).value())));
        }
        const bool namesType = puzzle_.type == "tour" || random_.percent(50);
        return {puzzle_, damaged(decorated(lines).join('\n') + '\n').toStdString(),
                namesType ? puzzle_.type : ""};
    }

private:
    enum class Damage {
        None,
        Squeezed,
        Stripped,
        Unindented,
        TrailingSeparator,
        LostCell,
        ExtraCell,
        DoubleSpaced
    };

    QString pick(const QStringList& choices) { return random_.pick(choices); }

    void spell(std::string_view letters, const QStringList& choices) {
        const QStringList symbols = pick(choices).split(' ');
        for (int index = 0; index < symbols.size(); ++index) {
            symbols_[letters[index]] = symbols[index];
        }
    }

    void choosePuzzle() {
        do {
            symbols_.clear();
            puzzle_ = {.board = holedBoard(random_, random_.between(2, 8), random_.between(3, 8),
                                           random_.percent(50) ? 0 : 15)};
            const bool mayBeBlank =
                style_ != Style::Packed && style_ != Style::Spaced && style_ != Style::List;
            symbols_['.'] = mayBeBlank && random_.percent(50)
                                ? ""
                                : pick({".", ".", ".", "0", "-", "*", "o", "_", "·"});
            symbols_['#'] = pick({"#", "#", "■", "X"});
            placeMen();
        } while (!typeOf(puzzle_).problems(puzzle_).empty() ||
                 typeOf(puzzle_).invitation(puzzle_) || puzzle_.board.count(".") < 2 ||
                 puzzle_.goal == puzzle_.board || !isRecoverable());
    }

    /// What no reader can tell: holes that fall as chequers do, an empty edge whose tabs are
    /// stripped, a chessboard that is a column short, and a lone 0 among step numbers.
    bool isRecoverable() {
        const Board& board = puzzle_.board;
        const auto isDark = [&](Square square) { return board.isDark(square); };
        const auto dark = std::ranges::count_if(board.find(letter::hole), isDark);
        const bool losesTabs = style_ == Style::Sheet && separator_ == "	" &&
                               symbols_['.'].isEmpty() &&
                               (damage_ == Damage::Stripped || damage_ == Damage::Unindented ||
                                damage_ == Damage::LostCell || damage_ == Damage::ExtraCell);
        const auto isBareRow = [](const Board& grid, int row) {
            return grid.row(row).find_first_not_of('.') == std::string_view::npos;
        };
        const auto hasBareEdge = [&](const Board& grid) {
            return isBareRow(grid, 0) || isBareRow(grid, grid.rows() - 1) ||
                   isBareRow(grid.rotatedClockwise(), grid.columns() - 1);
        };
        const bool isChequered = board.count("#") > 1 && (dark == 0 || dark == board.count("#"));
        const bool fakesChessboard =
            damage_ == Damage::TrailingSeparator && board.rows() == 8 && board.columns() == 7;
        const bool losesAnEdge = losesTabs && (board.rows() == 2 || hasBareEdge(board) ||
                                               hasBareEdge(puzzle_.goal.value_or(board)));
        const bool hasMargin = !puzzle_.solution.isEmpty() && symbols_['.'].isEmpty() &&
                               style_ == Style::Sheet && leavesAnEdgeOut();
        const bool hasLoneZero =
            symbols_['.'] == "0" && std::ssize(puzzle_.solution.route()) + 1 == board.squareCount();
        return !isChequered && !fakesChessboard && !losesAnEdge && !hasMargin && !hasLoneZero;
    }

    /// A full block of numbers with a blank margin is the likelier reading of such a sheet.
    bool leavesAnEdgeOut() const {
        const std::vector<Square> route = puzzle_.solution.route();
        const auto [left, right] = std::ranges::minmax(route, {}, &Square::column);
        const auto [top, bottom] = std::ranges::minmax(route);
        return (right.column - left.column + 1) * (bottom.row - top.row + 1) < puzzle_.board.area();
    }

    void placeMen() {
        Board& board = puzzle_.board;
        const int kind = random_.below(5);
        puzzle_.type = kind < 2 ? "swap" : kind == 2 ? "capture" : "tour";
        if (kind == 0) {
            placeSwap(random_.percent(50) ? "WBWB" : "WBWBWB", random_.percent(30));
            spell("WB", {"W B", "W B", "w b", "N n", "♘ ♞", "○ ●"});
        } else if (kind == 1) {
            placeSwap(std::string("CDEFGHIJLM").substr(random_.below(3), random_.between(2, 8)),
                      true);
        } else if (kind == 2) {
            scatter(random_, board, walker, 1);
            scatter(random_, board, pawn, random_.between(1, 6));
            spell("kP", {"k P", "N p", "♘ ♟", "N x", "N *"});
        } else if (kind == 3) {
            scatter(random_, board, walker, random_.below(2));
            spell("k", {"k", "N", "S", "♘", "1"});
        } else if (board.squareCount() > 0) {
            puzzle_.solution = randomBeginning(random_, puzzle_, 60);
            symbols_['.'] = symbols_['.'].isEmpty() ? "" : pick({".", "-1", "0", "-"});
            if (style_ == Style::Packed || puzzle_.solution.moves.size() < 4) {
                puzzle_.solution = {};
            }
        }
        // Among other signs for an empty square, only their numbers tell stars for pawns.
        if (symbols_['P'] == "*" && symbols_['.'] != ".") {
            symbols_['P'] = "P";
        }
    }

    /// People line their pieces up as often as they scatter them.
    void placeSwap(const std::string& letters, bool paintsGoal) {
        const auto place = [&](Board& board, bool fromTop) {
            std::vector<Square> squares = board.find(letter::empty);
            if (random_.percent(50)) {
                random_.shuffle(squares);
            } else if (!fromTop) {
                std::ranges::reverse(squares);
            }
            for (std::size_t index = 0; index < std::min(letters.size(), squares.size()); ++index) {
                board.set(squares[index], letters[index]);
            }
        };
        Board goal = puzzle_.board;
        place(puzzle_.board, true);
        place(goal, false);
        if (paintsGoal && goal != typeOf(puzzle_).goal(puzzle_)) {
            puzzle_.goal = goal;
        }
    }

    Cells cellsOf(const Board& board) {
        Cells cells(board.rows());
        for (int index = 0; index < board.area(); ++index) {
            const char content = board.letters()[index];
            const bool isSpelt =
                symbols_.contains(content) && (content == '.' || !symbols_[content].isEmpty());
            cells[board.square(index).row] << (isSpelt ? symbols_[content] : QString(content));
        }
        for (int number = 0; const Square square : puzzle_.solution.route()) {
            cells[square.row][square.column] = QString::number(++number);
        }
        return cells;
    }

    /// A box that is lost from an inner row leaves the very picture of a notch.
    Cells slipped(Cells cells) {
        QStringList& row =
            cells[style_ == Style::Boxes ? 0 : random_.below(static_cast<int>(cells.size()))];
        const int column = random_.below(static_cast<int>(row.size()));
        if (damage_ == Damage::LostCell) {
            row.removeAt(column);
        } else if (damage_ == Damage::ExtraCell) {
            row.insert(column, symbols_['.']);
        }
        return cells;
    }

    QStringList drawn(Cells cells) {
        const int columns = puzzle_.board.columns();
        if (hasCoordinates_ && style_ != Style::Packed && style_ != Style::List) {
            QStringList files{""};
            for (int column = 0; column < columns; ++column) {
                files << QString::fromStdString(columnName(column));
            }
            for (int row = 0; row < cells.size(); ++row) {
                cells[row].prepend(QString::number(cells.size() - row));
            }
            cells.append(files);
        }
        QStringList lines;
        const QString rule =
            '+' + QString(padding() + 2, '-').append('+').repeated(cells.last().size());
        for (const QStringList& row : cells) {
            lines << QStringList(style_ == Style::Boxes ? 1 : 0, rule) << lineOf(row);
        }
        if (style_ == Style::Table) {
            lines.prepend(QString(rule).replace('+', '|'));
            lines.prepend(lineOf(QStringList(cells.last().size(), "")));
        }
        return style_ == Style::Boxes ? lines << rule : lines;
    }

    int padding() const { return puzzle_.solution.isEmpty() ? 1 : 2; }

    QString lineOf(QStringList row) const {
        const QString end = damage_ == Damage::TrailingSeparator ? separator_ : "";
        if (style_ == Style::Sheet || style_ == Style::List) {
            return style_ == Style::Sheet ? row.join(separator_) + end
                                          : "['" + row.join("', '") + "'],";
        }
        for (QString& cell : row) {
            cell = cell.rightJustified(padding());
        }
        if (style_ == Style::Packed || style_ == Style::Spaced) {
            return row.join(style_ == Style::Packed ? "" : " ");
        }
        return "| " + row.join(" | ") + " |";
    }

    QStringList paired(QStringList start, const QStringList& goal) {
        if (style_ == Style::List || style_ == Style::Table || random_.percent(60)) {
            const QStringList captions =
                pick({"|", "Start:|Goal:", "Before|After", "|becomes", "|-->"}).split('|');
            return QStringList(captions[0].isEmpty() ? 0 : 1, captions[0])
                   << start << QStringList(captions[1].isEmpty() || random_.percent(50) ? 1 : 0, "")
                   << QStringList(captions[1].isEmpty() ? 0 : 1, captions[1]) << goal;
        }
        const QString arrow = pick({"->", "=>", "to", "→"});
        const qsizetype middle = (start.size() - 1) / 2;
        for (int row = 0; row < start.size(); ++row) {
            const QString between =
                row == middle ? arrow : QString(style_ == Style::Sheet ? 0 : arrow.size(), ' ');
            const QString space = style_ == Style::Sheet ? separator_ : "  ";
            start[row] += space + between + space + goal[row];
        }
        return start;
    }

    QStringList decorated(QStringList lines) {
        if (random_.percent(30)) {
            lines.prepend(pick({"My puzzle", "Exercise 3", "# Homework", "Week 2: knights",
                                "PUZZLE", "Hard one"}));
        }
        if (random_.percent(20)) {
            lines << "" << pick({"How many moves?", "Thanks!", "Any ideas ..."});
        }
        if (style_ != Style::Sheet && random_.percent(15)) {
            lines = QStringList("```") << lines << "```";
        }
        const QString margin = style_ == Style::Sheet ? "" : pick({"", "", "", "    ", "> "});
        for (QString& line : lines) {
            line.prepend(margin);
        }
        return lines;
    }

    QString damaged(QString text) {
        switch (damage_) {
        case Damage::Squeezed:
            return text.replace(QRegularExpression(" +"), " ").replace("\n ", "\n");
        case Damage::Stripped:
            return text.remove(QRegularExpression("[ \t]+(?=\n)"));
        case Damage::Unindented:
            return text.trimmed();
        case Damage::DoubleSpaced:
            return text.replace("\n", "\n\n");
        default:
            return random_.percent(30) ? text.replace("\n", "\r\n") : text;
        }
    }

    Random& random_;
    Damage damage_;
    Style style_;
    QString separator_;
    bool hasCoordinates_ = random_.percent(20);
    Puzzle puzzle_;
    std::map<char, QString> symbols_;
};

} // namespace

Typed typeRandomPuzzle(Random& random, bool isDamaged) {
    return Typist(random, isDamaged).type();
}

} // namespace caracole::testing
