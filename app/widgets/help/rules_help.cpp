#include "app/common/wording.h"
#include "app/control/editing/cast.h"
#include "app/render/figures.h"
#include "app/render/signs.h"
#include "app/widgets/help/help.h"
#include "app/widgets/help/help_sheet.h"
#include "app/widgets/kit/appearance.h"
#include "solver/puzzles/registry.h"
#include "solver/study/maps/distance_map.h"
#include "solver/study/play/hint.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QPainter>

#include <algorithm>
#include <functional>
#include <utility>

namespace caracole {
namespace {

/// Writes a puzzle's rules from its type's description, so a new type needs nothing here.
class RulesPage {
    Q_DECLARE_TR_FUNCTIONS(RulesPage)

public:
    RulesPage(HelpSheet& sheet, const Puzzle& puzzle)
        : sheet_(sheet), puzzle_(puzzle), type_(typeOf(puzzle)), men_(type_.men(puzzle)) {}

    QString html() const {
        return "<h2>" + escaped(type_.name(puzzle_)) + "</h2><p>" + escaped(type_.task(puzzle_)) +
               "</p>" + section(tr("Moves"), movement()) +
               section(tr("Rules that you can change"), options()) +
               section(tr("On the board"), legend() + signs());
    }

private:
    static QString escaped(const Message& text) { return translated(text).toHtmlEscaped(); }

    static QString section(const QString& heading, const QString& rows) {
        return rows.isEmpty() ? QString()
                              : "<h3>" + heading.toHtmlEscaped() + "</h3><table cellpadding=3>" +
                                    rows + "</table>";
    }

    static QString row(const QString& picture, const QString& name, const QString& explanation) {
        return "<tr>" +
               (picture.isEmpty() ? "<td colspan=2" : "<td>" + picture + "&nbsp;</td><td") +
               " valign=middle><b>" + name.toHtmlEscaped() + "</b>" +
               (explanation.isEmpty() ? QString() : "<br>" + explanation.toHtmlEscaped()) +
               "</td></tr>";
    }

    QString diagram(const Man& man, int radius, const std::vector<Offset>& targets) const {
        return diagramAround(
            [&](QPainter& painter, const QRectF& square) { paintMan(painter, square, man); },
            radius, targets);
    }

    /// A board that reaches `radius` squares each way from a figure, with a dot on each target.
    QString diagramAround(const std::function<void(QPainter&, const QRectF&)>& paintFigure,
                          int radius, const std::vector<Offset>& targets) const {
        const int side = radius == 0 ? 36 : 130 / (2 * radius + 1);
        const double scale = sheet_.devicePixelRatio();
        QImage picture(QSize(side, side) * (2 * radius + 1) * scale, QImage::Format_RGB32);
        picture.setDevicePixelRatio(scale);
        const auto rectOf = [=](Offset at) {
            return QRectF((radius + at.columns) * side, (radius + at.rows) * side, side, side);
        };
        const BoardTheme theme = currentBoardTheme();
        picture.fill(theme.lightSquare);
        QPainter painter(&picture);
        for (int rank = -radius; rank <= radius; ++rank) {
            for (int file = -radius; file <= radius; ++file) {
                if ((rank + file) % 2 != 0) {
                    painter.fillRect(rectOf({rank, file}), theme.darkSquare);
                }
            }
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.trail);
        for (const Offset target : targets) {
            painter.drawEllipse(rectOf(target).center(), side * 0.2, side * 0.2);
        }
        paintFigure(painter, rectOf({}));
        painter.end();
        return sheet_.embed(picture);
    }

    /// Of each piece that moves or guards. Where it cannot be chosen, the task itself tells.
    QString movement() const {
        const Description& type = type_.description();
        if (!type.casting &&
            std::ranges::count(type.options, Option::Kind::Piece, &Option::kind) == 0) {
            return {};
        }
        std::vector<const Man*> kinds = moversOn(puzzle_.board, men_);
        const bool hasGuards = type_.traits(puzzle_).blackGuards;
        for (const Man* man : men_.on(puzzle_.board)) {
            if (hasGuards && man->fights() &&
                std::ranges::count(kinds, man->piece(), &Man::piece) == 0) {
                kinds.push_back(man);
            }
        }
        QString rows;
        for (const Man* man : kinds) {
            rows += movementOf(*man);
        }
        return rows;
    }

    QString movementOf(const Man& mover) const {
        constexpr int longestDrawn = 4;
        int radius = 2;
        for (const Piece& part : mover.piece().parts()) {
            radius = std::max(radius, part.leap().columns);
        }
        std::vector<Offset> targets;
        mover.rays.walk({}, [&](Square to) {
            const bool isShown = std::max(std::abs(to.row), std::abs(to.column)) <= radius;
            if (isShown) {
                targets.push_back(to - Square());
            }
            return isShown;
        });
        return row(radius <= longestDrawn ? diagram(mover, radius, targets) : QString(),
                   translated(mover.pieceName), translated(howItMoves(mover.piece())));
    }

    QString valueOf(const Option& option) const {
        const std::string value = option.valueIn(puzzle_);
        if (option.kind == Option::Kind::Switch) {
            return option.isOnIn(puzzle_) ? tr("Yes") : tr("No");
        }
        for (const Option::Choice& choice : option.choices) {
            if (choice.value == value) {
                return translated(choice.label);
            }
        }
        return value.empty() ? tr("None") : QString::fromStdString(value);
    }

    QString options() const {
        QString rows;
        for (const Option& option : type_.description().options) {
            if (option.kind != Option::Kind::Piece) {
                const bool isOff = option.kind == Option::Kind::Switch && !option.isOnIn(puzzle_);
                const QString help = translated(option.help);
                rows += row({}, tr("%1: %2").arg(translated(option.label), valueOf(option)),
                            isOff ? tr("When it is on: %1").arg(help) : help);
            }
        }
        return rows;
    }

    static QString partOf(const Man& man) {
        if (man.role == Role::Obstacle) {
            return tr("It never moves, and nothing may land on it.");
        }
        if (man.isStar()) {
            return tr("Land on it to collect it. It stops a slide, but shields nothing from an "
                      "attack.");
        }
        return man.role == Role::Prey ? tr("It never moves, and may be taken.") : QString();
    }

    QString legend() const {
        QString rows;
        bool hasLetters = false;
        for (const Man& man : men_.rows()) {
            const bool isStaple = isStapleMan(puzzle_, man);
            if (!isStaple && !puzzle_.uses(man.symbol)) {
                continue;
            }
            if (man.side != Side::Neutral || !isStaple) {
                rows += row(diagram(man, 0, {}), translated(man.name), partOf(man));
            } else if (!std::exchange(hasLetters, true)) {
                rows += row(diagram(man, 0, {}), tr("Lettered pieces"),
                            tr("Pieces with the same letter are interchangeable."));
            }
        }
        return rows;
    }

    QString signs() const {
        const Description& type = type_.description();
        const std::string offered = paletteOf(puzzle_).brushes;
        QString rows;
        for (const Mark& mark : type.marks) {
            if (offered.find(mark.symbol) != std::string::npos) {
                rows +=
                    row(diagram({mark, Role::Prey}, 0, {}), translated(mark.name),
                        mark.artwork == Artwork::Flag ? tr("The route must end here.") : QString());
            }
        }
        if (const std::optional<Board> goal = type_.goal(puzzle_);
            goal && !men_.on(*goal).empty()) {
            const auto paintSample = [&](QPainter& painter, const QRectF& square) {
                paintGoalFigure(painter, {square.topLeft(), square.size() * 2},
                                *men_.on(*goal).front());
            };
            rows += row(diagramAround(paintSample, 0, {}), tr("Goal"), goalKeyText());
        }
        if (type.takesClues) {
            const auto paintSample = [](QPainter& painter, const QRectF& square) {
                paintClue(painter, square, 7, currentBoardTheme());
            };
            rows += row(diagramAround(paintSample, 0, {}), tr("Clue"),
                        tr("The square's number on the route, whose first square is 1. With the "
                           "king this makes a Hidato, and with the wazir a Numbrix."));
        }
        return rows;
    }

    HelpSheet& sheet_;
    const Puzzle& puzzle_;
    const PuzzleType& type_;
    Men men_;
};

} // namespace

void showRules(QMainWindow* window, const Puzzle& puzzle) {
    HelpSheet sheet(window, RulesPage::tr("Rules of This Puzzle"));
    sheet.present(RulesPage(sheet, puzzle).html());
}

} // namespace caracole
