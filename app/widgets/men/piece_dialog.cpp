#include "app/widgets/men/piece_dialog.h"

#include "app/common/wording.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/men/move_diagram.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>

#include <array>

namespace caracole {
namespace {

class PieceDialog final : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PieceDialog)

public:
    PieceDialog(QWidget* parent, const Definition& start, const std::vector<Side>& sides,
                bool allowsSlides)
        : QDialog(parent->window()), diagram_(new MoveDiagram(start.piece, allowsSlides)),
          name_(paragraph("strong")), side_(start.side),
          buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
        setWindowTitle(tr("Define a Piece"));
        QLabel* help = paragraph("muted");
        help->setText(allowsSlides ? tr("Tick the squares that it leaps to, and the arrows along "
                                        "which it slides.")
                                   : tr("Tick the squares that it leaps to."));
        name_->setObjectName("pieceName");
        name_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        name_->setMinimumHeight(2 * name_->fontMetrics().lineSpacing());
        diagram_->setSide(side_);

        auto* form = new QFormLayout(this);
        form->setContentsMargins(16, 16, 16, 12);
        form->setSizeConstraint(QLayout::SetFixedSize);
        form->addRow(help);
        form->addRow(diagram_);
        form->setAlignment(diagram_, Qt::AlignHCenter);
        form->addRow(name_);
        if (!sides.empty()) {
            addField(*form, tr("&Side"), makeSideBox(sides));
        }
        form->addRow(buttons_);

        connect(diagram_, &MoveDiagram::changed, this, &PieceDialog::showPiece);
        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        showPiece();
    }

    std::optional<Definition> run() {
        const std::optional<Piece> piece = exec() == Accepted ? diagram_->piece() : std::nullopt;
        return piece ? std::optional(Definition{0, side_, *piece}) : std::nullopt;
    }

private:
    QComboBox* makeSideBox(const std::vector<Side>& sides) {
        // In the order of `Side`.
        const std::array names{tr("White"), tr("Black"), tr("Neutral")};
        auto* box = new QComboBox;
        box->setObjectName("side");
        for (const Side side : sides) {
            box->addItem(names.at(static_cast<std::size_t>(side)), static_cast<int>(side));
        }
        box->setCurrentIndex(box->findData(static_cast<int>(side_)));
        connect(box, &QComboBox::currentIndexChanged, this, [this, box] {
            side_ = static_cast<Side>(box->currentData().toInt());
            diagram_->setSide(side_);
        });
        return box;
    }

    void showPiece() {
        const std::optional<Piece> piece = diagram_->piece();
        name_->setText(piece ? translated(piece->label()) : tr("It has no move yet."));
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(piece.has_value());
    }

    MoveDiagram* diagram_;
    QLabel* name_;
    Side side_;
    QDialogButtonBox* buttons_;
};

} // namespace

std::optional<Piece> designPiece(QWidget* parent, const Piece& start, bool allowsSlides) {
    const std::optional<Definition> man =
        PieceDialog(parent, {.piece = start}, {}, allowsSlides).run();
    return man ? std::optional(man->piece) : std::nullopt;
}

std::optional<Definition> designMan(QWidget* parent, const Definition& start,
                                    const std::vector<Side>& sides) {
    return PieceDialog(parent, start, sides, true).run();
}

} // namespace caracole
