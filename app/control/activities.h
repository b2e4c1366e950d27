#pragma once

#include "app/render/scene.h"

#include <QCoreApplication>

#include <memory>

namespace caracole {

class Workspace;

enum class Mode { Edit, Watch, Play, Why };

/// What a workspace shows and undoes in one mode. The defaults are for work on the puzzle itself.
class Activity {
    Q_DECLARE_TR_FUNCTIONS(Activity)

public:
    /// Undo or Redo, as a menu offers it.
    struct Offer {
        bool isPossible = false;
        QString text;
    };

    static std::unique_ptr<Activity> of(Mode mode, Workspace& workspace);

    virtual ~Activity() = default;
    Activity(const Activity&) = delete;
    Activity& operator=(const Activity&) = delete;

    virtual bool isAvailable() const { return true; }
    virtual bool hidesAnswer() const { return false; }
    /// Before it is on show, and once it no longer is.
    virtual void enter() {}
    virtual void leave() {}
    /// How to go on, in a line.
    virtual QString instructions() const = 0;

    /// Turns the scene of the bare puzzle into what is on show.
    virtual void compose(Scene& scene) const = 0;
    virtual Solution movesOnShow() const;

    virtual Offer undoOffer() const;
    virtual Offer redoOffer() const;
    virtual void undo();
    virtual void redo();

protected:
    explicit Activity(Workspace& workspace) : workspace_(workspace) {}

    Workspace& workspace() const { return workspace_; }

private:
    Workspace& workspace_;
};

} // namespace caracole
