#include "model/files/Recovery.h"

#include "model/base/WholeFile.h"
#include "model/files/NativeFile.h"

#include <QDir>
#include <QJsonDocument>

namespace scriber {
namespace {

QJsonObject noteIn(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

} // namespace

void Recovery::Copy::remove() const
{
    QFile::remove(document());
    QFile::remove(note());
}

Recovery::Recovery(Workspace& workspace, std::function<SavedView()> view, QString folder,
                   std::chrono::milliseconds delay)
    : workspace_(workspace), view_(std::move(view)), folder_(std::move(folder))
{
    timer_.setSingleShot(true);
    timer_.setInterval(delay);
    connect(&timer_, &QTimer::timeout, this, &Recovery::write);
    connect(&workspace, &Workspace::documentChanged, this, &Recovery::follow);
    connect(&workspace, &Workspace::originChanged, this, &Recovery::follow);
    findOffer();
}

Recovery::~Recovery()
{
    jobs_.reset(); // Waits for a write that is under way.
    if (own_)
        own_->remove();
}

std::optional<Recovery::Copy> Recovery::lock(const QString& stem)
{
    Copy copy{stem, std::make_unique<QLockFile>(stem + QStringLiteral(".lock"))};
    copy.lock->setStaleLockTime(0); // Only its owner's death frees a lock, never its age.
    return copy.lock->tryLock(0) ? std::optional(std::move(copy)) : std::nullopt;
}

void Recovery::findOffer()
{
    offered_.reset();
    const QDir folder(folder_);
    for (const QFileInfo& file : folder.entryInfoList({QStringLiteral("*.scriber")}, QDir::Files, QDir::Time))
        if (!offered_)
            offered_ = lock(folder.filePath(file.completeBaseName()));
    emit offerChanged();
}

std::optional<QString> Recovery::offered() const
{
    return offered_ ? std::optional(noteIn(offered_->note())["title"].toString()) : std::nullopt;
}

void Recovery::recover(const Done<OpenReport>& done)
{
    if (!offered_)
        return;
    const auto take = [this](const OpenedFile& opened) {
        const QJsonObject note = noteIn(offered_->note());
        // The origin is given no modification time, so the first save asks before it replaces the file.
        workspace_.reset(opened.document,
                         {note["title"].toString(), note["path"].toString(), note["isNative"].toBool()}, false);
        // This Scriber takes over the abandoned copy, so the work is on disk at every moment.
        if (own_)
            own_->remove();
        own_ = std::move(offered_);
        findOffer();
        return OpenReport{opened.unit, {}, opened.view};
    };
    workspace_.jobs().submit<OpenedFile>(
        Text::tr("Recovering"), [path = offered_->document()](Kernel&) { return readNativeFile(path); },
        [this, take, done, stem = offered_->stem](const Result<OpenedFile>& opened) {
            done(offered_ && offered_->stem == stem ? opened.map(take) : failure(cancelledMessage()));
        });
}

void Recovery::discardOffered()
{
    if (offered_)
        offered_->remove();
    findOffer();
}

void Recovery::follow()
{
    // The document that was set aside may yet return, so its copy stays as it is.
    if (workspace_.isArriving()) {
        timer_.stop();
        return;
    }
    if (workspace_.isModified()) {
        if (!timer_.isActive())
            timer_.start();
        return;
    }
    timer_.stop();
    if (own_ && !jobs_->isBusy())
        own_->remove();
}

void Recovery::write()
{
    if (jobs_->isBusy()) {
        timer_.start();
        return;
    }
    if (!own_ && QDir().mkpath(folder_))
        own_ = lock(QDir(folder_).filePath(ObjectId::create().text()));
    if (!own_) {
        emit failed(tr("Autosave cannot write to %1, so save your work yourself.").arg(folder_));
        return;
    }
    const Origin& origin = workspace_.origin();
    const QJsonDocument note(
        QJsonObject{{"title", origin.title}, {"path", origin.path}, {"isNative", origin.isNative}});
    jobs_->submit<void>(
        {},
        [note, document = workspace_.committed(), view = view_(), notePath = own_->note(),
         path = own_->document()](Kernel&) {
            return writeAtomically(notePath, note.toJson()).and_then([&] {
                return writeNativeFile(path, document, view);
            });
        },
        [this](const Result<>& written) {
            if (!workspace_.isModified())
                follow();
            if (written)
                emit saved();
            else
                emit failed(tr("Autosave failed, so save your work yourself. %1").arg(written.error()));
        });
}

} // namespace scriber
