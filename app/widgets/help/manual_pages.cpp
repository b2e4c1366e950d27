#include "app/widgets/help/manual_pages.h"

#include <QApplication>
#include <QFile>
#include <QImageReader>
#include <QPalette>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

#include <algorithm>

namespace caracole {
namespace {

QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

void styleBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(format.headingLevel() == 1 ? 0 : 22);
        format.setBottomMargin(8);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchorOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
        const auto isCode = [](const QTextBlock& other) {
            return other.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
        };
        format.setBackground(QApplication::palette().alternateBase());
        format.setNonBreakableLines(false);
        format.setTopMargin(isCode(block.previous()) ? 0 : 8);
        format.setBottomMargin(isCode(block.next()) ? 0 : 8);
    } else if (cursor.currentTable() == nullptr) {
        format.setTopMargin(block.textList() != nullptr ? 3 : 9);
        format.setBottomMargin(format.topMargin());
        format.setLineHeight(3, QTextBlockFormat::LineDistanceHeight);
    }
    cursor.setBlockFormat(format);
}

void styleTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setBorderBrush(QApplication::palette().mid());
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        QTextTableCell head = table.cellAt(0, column);
        QTextCharFormat shaded = head.format();
        shaded.setBackground(QApplication::palette().alternateBase());
        head.setFormat(shaded);
    }
}

/// A picture's name is relative to its page, and a browser would keep it under that name.
void placePictures(QTextDocument& document, const QUrl& page, int widest) {
    const QString picture(QChar::ObjectReplacementCharacter);
    for (QTextCursor at = document.find(picture); !at.isNull(); at = document.find(picture, at)) {
        QTextImageFormat format = at.charFormat().toImageFormat();
        const QUrl url = page.resolved(format.name());
        format.setName(url.toString());
        format.setWidth(std::min(QImageReader(':' + url.path()).size().width(), widest));
        at.setCharFormat(format);
    }
}

} // namespace

QList<ManualPage> manualContents() {
    // The pages in docs/developers are reached only by links.
    static const QRegularExpression row(R"(^\| \[([^\]]+)\]\((docs/[\w-]+\.md)\))",
                                        QRegularExpression::MultilineOption);
    const QUrl readme("qrc:/manual/README.md");
    QList<ManualPage> pages;
    for (const QRegularExpressionMatch& match : row.globalMatch(markdownOf(readme))) {
        pages.append({match.captured(1), readme.resolved(match.captured(2))});
    }
    return pages;
}

QString markdownOf(const QUrl& page) {
    QFile file(':' + page.path());
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString htmlOf(const QUrl& page, int widestPicture) {
    QTextDocument document;
    document.setMarkdown(markdownOf(page),
                         {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        styleBlock(block);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            styleTable(*table);
        }
    }
    placePictures(document, page, widestPicture);
    return document.toHtml();
}

} // namespace caracole
