#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QScrollArea>
#include <QSlider>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>

/// Small factories that keep the window's controls alike. A `role` picks a rule of window.qss.
namespace caracole {

/// Never reads its text as markup.
QLabel* plainLabel(const QString& text = {}, const char* role = "");
/// A plain label that wraps, and that no long word can make wider than its panel.
QLabel* paragraph(const char* role = "");
/// Hides the label while it has no text.
void setOptionalText(QLabel* label, const QString& text);
/// The same, and a screen reader says the text when it changes.
void setAnnouncedText(QLabel* label, const QString& text);
/// Changes the role of a widget that is on show.
void setRole(QWidget* widget, const char* role);
void scaleFont(QWidget* widget, double factor, bool isBold);

/// Enlarges all the text of a panel, that of controls to come included.
void setTextScale(QWidget& panel, double scale);
double textScaleOf(const QWidget& widget);

void keepRoomWhenHidden(QWidget& widget);

/// A tooltip or the like that shows `text` as it is, though Qt reads markup there.
QString asPlainMarkup(const QString& text);

/// A click does not take the focus, so the keys still go to the board.
QToolButton* toolButton(QAction* action, const char* role = "",
                        Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

QPushButton* addButton(QDialogButtonBox& box, const QString& text, const char* objectName,
                       QDialogButtonBox::ButtonRole role);

/// Works a checkable action, and hides while that is disabled.
QCheckBox* switchFor(QAction* action, const QString& text, const char* objectName);

/// Reports a value only once it has been typed whole, and keeps its value if it is left blank.
QSpinBox* spinBox(int least, int most, const QString& objectName);

/// Offers every puzzle type, with its id as the item's data.
QComboBox* typeBox(const char* objectName);

/// Makes a table a plain list of rows, one of which is chosen.
void showAsList(QTableView& table, int rowPadding);

/// Makes the area a side panel that scrolls when its content lacks the height for all its text.
void holdAsPanel(QScrollArea& area, QWidget* content);

/// Goes to where it is clicked, as a player's scrubber does, and not a page towards it.
QSlider* directSlider(const char* objectName, const QString& accessibleName);

/// Adds a row whose label is centred beside its field, where the layout's own would sit too high.
/// It goes last, unless a row is given.
void addField(QFormLayout& form, const QString& label, QWidget* field, int row = -1);

/// Makes Tab go through a widget's controls as its layout shows them. Qt puts new controls last in
/// the window's order, far from where they are shown.
void orderTabs(const QWidget& holder);

/// Shows a modal message in plain text, and returns the button chosen.
QMessageBox::StandardButton ask(QWidget* parent, const QString& headline, const QString& detail,
                                QMessageBox::StandardButtons buttons = QMessageBox::Ok,
                                QMessageBox::StandardButton usual = QMessageBox::NoButton);

} // namespace caracole
