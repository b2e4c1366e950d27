#include "app/control/workspace.h"
#include "app/widgets/kit/actions.h"
#include "app/widgets/sizes/size_dialog.h"
#include "app/widgets/window_parts.h"

namespace caracole {
namespace {

void showSizes(const WindowParts& parts) {
    auto* dialog = parts.window->findChild<SizeDialog*>();
    if (dialog == nullptr) {
        dialog = new SizeDialog(parts);
    }
    dialog->followRules();
    dialog->show();
    dialog->raise();
    dialog->activateWindow();
}

// The table would tell a player the optimum of a plain board.
void offerSizes(const WindowParts& parts) {
    const bool isAllowed =
        SizeRequest::appliesTo(parts.workspace.puzzle()) && !parts.workspace.hidesAnswer();
    parts.actions.sizes->setEnabled(isAllowed);
    auto* dialog = parts.window->findChild<SizeDialog*>({}, Qt::FindDirectChildrenOnly);
    if (dialog != nullptr && dialog->isVisible()) {
        isAllowed ? dialog->followRules() : dialog->reject();
    }
}

} // namespace

// The dialog lives as long as the window, so it keeps its ranges and its answers.
void bindSizes(const WindowParts& parts) {
    onTrigger(parts.actions.sizes, [parts] { showSizes(parts); });
    const auto refresh = [parts] { offerSizes(parts); };
    follow(parts.actions, parts.workspace, &Workspace::modeChanged, refresh);
    follow(parts.actions, parts.workspace.document(), &Document::questionChanged, refresh);
}

} // namespace caracole
