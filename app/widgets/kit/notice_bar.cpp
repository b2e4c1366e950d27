#include "app/widgets/kit/notice_bar.h"

#include "app/widgets/kit/announcements.h"
#include "app/widgets/kit/controls.h"
#include "app/widgets/kit/icons.h"

#include <QAction>

namespace caracole {

NoticeBar::NoticeBar() : row_(new QHBoxLayout(this)), text_(paragraph()) {
    setObjectName("notice");
    auto* close = new QAction(lineIcon("close"), tr("Close"), this);
    connect(close, &QAction::triggered, this, [this] {
        hide();
        emit dismissed();
    });
    row_->setContentsMargins(14, 6, 8, 6);
    row_->addWidget(text_, 1);
    row_->addWidget(toolButton(close));
    hide();
}

QPushButton* NoticeBar::addButton(const QString& text, const char* objectName,
                                  const std::function<void()>& act) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, act);
    row_->insertWidget(row_->count() - 1, button);
    return button;
}

void NoticeBar::append(const QString& text) {
    display(isHidden() ? text : text_->text() + ' ' + text);
}

void NoticeBar::display(const QString& text) {
    text_->setText(text);
    show();
    announce(this, text);
}

} // namespace caracole
