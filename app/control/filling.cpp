#include "app/control/filling.h"

#include "app/common/wording.h"

#include <QLocale>

namespace caracole {

QString commandText(FillingState state) {
    if (state == FillingState::Working) {
        return translated(phrase("Map", "Stop"));
    }
    return translated(state == FillingState::Ended ? phrase("Map", "Search Longer")
                                                   : phrase("Map", "Continue"));
}

QString provedShare(int proved, int all) {
    return translated(phrase("Map", "%1 of %2 proved")
                          .arg(QLocale().toString(proved).toStdString())
                          .arg(QLocale().toString(all).toStdString()));
}

} // namespace caracole
