#include "app/widgets/book/bookmark.h"

#include "app/widgets/files/file_commands.h"

#include <QDir>

namespace caracole {

Bookmark::Bookmark(const WindowParts& parts) : parts_(parts) {
    connect(&parts.files, &FileCommands::fileChanged, this, &Bookmark::followFile);
    connect(&parts.workspace.document(), &Document::changed, this, &Bookmark::note);
    connect(&parts.workspace, &Workspace::modeChanged, this, &Bookmark::note);
}

bool Bookmark::exists() const {
    return parts_.settings.get(setting::lastPage) >= 0;
}

void Bookmark::goBack() {
    const Settings& settings = parts_.settings;
    const int page = settings.get(setting::lastPage);
    const QString path = settings.get(setting::lastPath);
    // First, so that no answer is ever on show.
    if (settings.get(setting::wasPlaying)) {
        parts_.workspace.setMode(Mode::Play);
    }
    if (!path.isEmpty()) {
        if (!parts_.files.reopen(path, page)) {
            parts_.files.notify(tr("“%1” was open last time, but cannot be opened now.")
                                    .arg(QDir::toNativeSeparators(path)));
            return;
        }
    } else if (const QString id = settings.get(setting::lastChapter); !id.isEmpty()) {
        const std::vector<Chapter> course = loadCourse();
        if (const auto chapter = std::ranges::find(course, id, &Chapter::id);
            chapter != course.end()) {
            parts_.files.openChapter(*chapter, page);
        }
    } else if (auto opened = DocumentFile::fromText(settings.get(setting::lastText), {});
               opened.failure.isEmpty()) {
        parts_.files.adopt(Book::of(std::move(opened.readings)), false, page);
    }
    if (settings.get(setting::wasForPupil)) {
        parts_.workspace.setForPupil(true);
    }
}

void Bookmark::beginNoting() {
    isNoting_ = true;
    note();
}

void Bookmark::note() {
    if (!isNoting_) {
        return;
    }
    Settings& settings = parts_.settings;
    Workspace& workspace = parts_.workspace;
    settings.note(setting::lastPath, parts_.files.path());
    settings.note(setting::lastChapter, parts_.files.chapter());
    settings.note(setting::lastText, text_);
    settings.note(setting::lastPage, workspace.document().page());
    settings.note(setting::wasPlaying, workspace.hidesAnswer());
    settings.note(setting::wasForPupil, workspace.isForPupil());
}

void Bookmark::followFile() {
    constexpr std::size_t mostBytes = 100'000;
    const FileCommands& files = parts_.files;
    const bool isHeld = !files.path().isEmpty() || !files.chapter().isEmpty();
    const std::string text = isHeld || parts_.workspace.document().isModified()
                                 ? ""
                                 : writeBook(parts_.workspace.book());
    text_ = text.size() <= mostBytes ? QString::fromStdString(text) : QString();
    note();
}

} // namespace caracole
