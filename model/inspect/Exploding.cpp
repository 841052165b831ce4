#include "model/inspect/Exploding.h"

#include "model/Placement.h"

namespace scriber {
namespace {

/// A group grows as it explodes, so its siblings are spread further than its own children.
void spread(const Document& document, ObjectId group, double factor, Clip& clip)
{
    std::vector<std::pair<ObjectId, Box3>> children;
    Box3 all;
    for (const ObjectId id : document.children(group)) {
        const Box3 box = placedBox(ownBox(document, id), document.object(id).placement);
        if (!box.isEmpty() && document.object(id).visible)
            all.extend(children.emplace_back(id, box).second);
    }
    for (const auto& [id, box] : children) {
        if (children.size() > 1)
            clip.shifts[id] = factor * (box.center() - all.center());
        spread(document, id, children.size() > 1 ? 0.75 * factor : factor, clip);
    }
}

void commitClips(Workspace& workspace, const QString& label, std::vector<Clip> clips)
{
    Document document = workspace.history().current();
    document.setClips(std::move(clips));
    workspace.commit(label, document);
}

} // namespace

Result<std::size_t> addExplodedView(Workspace& workspace, const QString& name)
{
    std::vector<Clip> clips = workspace.document().clips();
    Clip clip{name};
    for (std::size_t number = clips.size() + 1;
         clip.name.isEmpty() || (name.isEmpty() && std::ranges::count(clips, clip.name, &Clip::name) > 0); ++number)
        clip.name = QStringLiteral("Exploded view %1").arg(number);
    spread(workspace.document(), {}, 1.4, clip);
    if (clip.shifts.empty())
        return failure(QStringLiteral("An exploded view needs two or more visible parts."));
    clips.push_back(std::move(clip));
    commitClips(workspace, QStringLiteral("Exploded View"), clips);
    return clips.size() - 1;
}

Result<> renameClip(Workspace& workspace, std::size_t clip, const QString& name)
{
    if (name.trimmed().isEmpty())
        return failure(QStringLiteral("A name cannot be empty."));
    std::vector<Clip> clips = workspace.document().clips();
    if (std::exchange(clips[clip].name, name) != name)
        commitClips(workspace, QStringLiteral("Rename"), clips);
    return {};
}

void removeClip(Workspace& workspace, std::size_t clip)
{
    Presentation presentation = workspace.presentation();
    presentation.clip.reset();
    workspace.present(presentation);
    std::vector<Clip> clips = workspace.document().clips();
    clips.erase(clips.begin() + std::ptrdiff_t(clip));
    commitClips(workspace, QStringLiteral("Delete Exploded View"), clips);
}

void shiftInClip(Document& document, std::size_t clip, const std::vector<ObjectId>& ids, const Vec3& offset)
{
    std::vector<Clip> clips = document.clips();
    for (const ObjectId id : ids)
        clips[clip].shifts.try_emplace(id, Vec3::Zero()).first->second +=
            document.worldPlacement(document.object(id).parent).linear().inverse() * offset;
    document.setClips(std::move(clips));
}

} // namespace scriber
