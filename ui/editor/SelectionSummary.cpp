#include "ui/editor/SelectionSummary.h"

#include "model/document/Hosts.h"
#include "ui/support/Format.h"

#include <QtConcurrentRun>

namespace scriber {
namespace {

/// Counts the objects and all within them, but only as far as the limit.
bool holdFewObjects(const Document& document, std::vector<ObjectId> ids)
{
    for (std::size_t next = 0; next < ids.size(); ++next)
        for (ObjectId child = document.object(ids[next]).firstChild; child; child = document.object(child).next) {
            if (ids.size() >= SelectionSummary::mostAtOnce)
                return false;
            ids.push_back(child);
        }
    return true;
}

} // namespace

SelectionSummary::SelectionSummary(const Workspace& workspace) : workspace_(workspace)
{
    // Long enough for the frame to be drawn first, and for a drag to ask only once it rests.
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(150));
    connect(&pause_, &QTimer::timeout, this, &SelectionSummary::surveyInBackground);
    connect(&background_, &QFutureWatcherBase::finished, this, [this] {
        if (revisionsInBackground_ != std::pair(workspace_.selection().revision(), workspace_.revision()))
            return;
        std::tie(selectionRevision_, documentRevision_) = revisionsInBackground_;
        survey_ = background_.result();
        emit arrived();
    });
}

const SelectionSummary::Survey& SelectionSummary::current() const
{
    const Selection& selection = workspace_.selection();
    const bool isOtherSelection = std::exchange(selectionRevision_, selection.revision()) != selection.revision();
    const bool isOtherDocument = std::exchange(documentRevision_, workspace_.revision()) != workspace_.revision();
    if (!isOtherSelection && !isOtherDocument)
        return survey_;
    if (isOtherSelection)
        survey_ = {};
    if (selection.items().size() <= mostAtOnce) {
        const Document& document = workspace_.document();
        survey_.census = censusOf(document, selection.list());
        if (const std::vector<ObjectId> ids = selection.hosts(); holdFewObjects(document, ids)) {
            survey_.properties = sharedPropertiesOf(document, ids);
            pause_.stop();
            return survey_;
        }
    }
    pause_.start();
    return survey_;
}

void SelectionSummary::surveyInBackground()
{
    revisionsInBackground_ = {workspace_.selection().revision(), workspace_.revision()};
    background_.setFuture(QtConcurrent::run([document = workspace_.document(), items = workspace_.selection().list()] {
        return Survey{censusOf(document, items), sharedPropertiesOf(document, hostsOf(items))};
    }));
}

QString SelectionSummary::text() const
{
    const std::optional<Census>& counted = census();
    if (!counted)
        return formatCount(workspace_.selection().items().size(), Text::tr("item"), Text::tr("items"));
    QStringList counts;
    const auto add = [&](std::size_t count, const QString& one, const QString& many) {
        if (count > 0)
            counts.append(formatCount(count, one, many));
    };
    add(counted->byKind[Element::Vertex], Text::tr("vertex"), Text::tr("vertices"));
    add(counted->byKind[Element::Edge], Text::tr("edge"), Text::tr("edges"));
    add(counted->byKind[Element::Face], Text::tr("face"), Text::tr("faces"));
    add(counted->byKind[Element::Whole], Text::tr("part"), Text::tr("parts"));
    add(counted->sketches, Text::tr("sketch"), Text::tr("sketches"));
    add(counted->planes, Text::tr("plane"), Text::tr("planes"));
    add(counted->groups, Text::tr("group"), Text::tr("groups"));
    return counts.join(QStringLiteral(", "));
}

const Object* SelectionSummary::loneObject() const
{
    const auto& items = workspace_.selection().items();
    const auto isElsewhere = [&](const Item& item) { return item.object != items.front().object; };
    return items.empty() || std::ranges::any_of(items, isElsewhere)
               ? nullptr
               : &workspace_.document().object(items.front().object);
}

} // namespace scriber
