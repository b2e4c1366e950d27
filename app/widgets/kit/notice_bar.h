#pragma once

#include <QFrame>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <functional>

namespace caracole {

/// A message above the board that waits for the user without interrupting them.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    NoticeBar();

    QPushButton* addButton(const QString& text, const char* objectName,
                           const std::function<void()>& act);
    void display(const QString& text);
    QString text() const { return text_->text(); }
    /// After the message on show, if there is one.
    void append(const QString& text);

signals:
    void dismissed();

private:
    QHBoxLayout* row_;
    QLabel* text_;
};

} // namespace caracole
