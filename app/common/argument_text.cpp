#include "app/common/argument_text.h"

#include "app/common/wording.h"

namespace caracole {

QString plainText(const Explanation::Step& step) {
    QStringList lines = {translated(step.text)};
    qsizetype width = 0;
    for (const std::vector<std::string>& row : step.table) {
        for (const std::string& cell : row) {
            width = std::max(width, QString::fromStdString(cell).size());
        }
    }
    for (const std::vector<std::string>& row : step.table) {
        QStringList cells;
        for (const std::string& cell : row) {
            cells.append(QString::fromStdString(cell).rightJustified(width));
        }
        lines.append(cells.join("  "));
    }
    return (lines + translatedEach(step.details)).join('\n');
}

QString plainText(const Explanation& explanation) {
    QStringList steps;
    for (const Explanation::Step& step : explanation.steps) {
        const QString number = QString("%1. ").arg(steps.size() + 1);
        steps.append(number + plainText(step).replace('\n', '\n' + QString(number.size(), ' ')));
    }
    return steps.join("\n\n") + '\n';
}

} // namespace caracole
