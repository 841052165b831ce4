#pragma once

#include "model/base/Expression.h"
#include "model/base/PersistentMap.h"
#include "model/document/Clip.h"
#include "model/document/Definition.h"
#include "model/document/NameIndex.h"
#include "model/document/NamedSet.h"
#include "model/document/Object.h"
#include <unordered_set>

namespace scriber {

struct Pin;

/// The model, as a value. A copy takes constant time and shares everything, so an edit is made on a copy, an undo step
/// is an earlier copy, and another thread can keep one without a lock.
///
/// Methods that take an id require it to exist; the null id stands for the top level. A reference to an object is good
/// until the next change to this copy.
class Document {
public:
    Document();

    [[nodiscard]] const Object* find(ObjectId id) const { return id ? objects_.find(id) : nullptr; }
    [[nodiscard]] const Object& object(ObjectId id) const { return *objects_.find(id); }
    [[nodiscard]] bool has(const Item& item) const;
    /// An item that it has. An edge or a vertex also answers to former names, and is given its present one.
    [[nodiscard]] Item renamed(Item item) const;
    [[nodiscard]] const Definition* findDefinition(DefinitionId id) const { return definitions_.find(id); }
    [[nodiscard]] const Definition& definitionOf(const Object& part) const
    {
        return *definitions_.find(part.definition);
    }
    [[nodiscard]] const BodyPtr& bodyOf(const Object& part) const { return definitionOf(part).body(); }

    [[nodiscard]] bool isGuide(const Object& object) const
    {
        return guides_.size() > 0 && guides_.find(object.definition) != nullptr;
    }

    /// Null if no definition has it. It looks through them all.
    [[nodiscard]] const Definition* definitionWith(FeatureId feature) const;

    [[nodiscard]] const Parameters& parameters() const { return parameters_; }
    void setParameters(Parameters parameters) { parameters_ = std::move(parameters); }

    [[nodiscard]] const std::vector<NamedSet>& sets() const { return *sets_; }
    void setSets(std::vector<NamedSet> sets) { sets_ = std::make_shared<const std::vector<NamedSet>>(std::move(sets)); }
    [[nodiscard]] const std::vector<Clip>& clips() const { return *clips_; }
    void setClips(std::vector<Clip> clips) { clips_ = std::make_shared<const std::vector<Clip>>(std::move(clips)); }
    [[nodiscard]] const std::vector<Pin>& pins() const { return *pins_; }
    void setPins(std::vector<Pin> pins);

    /// Greater than every serial in use.
    [[nodiscard]] std::uint64_t nextSerial() const { return nextSerial_; }
    /// Whether one is a copy of the other, and neither has been touched since.
    [[nodiscard]] bool isSharedWith(const Document& other) const;
    [[nodiscard]] bool isEmpty() const { return objectCount() == 0; }
    [[nodiscard]] std::size_t objectCount() const { return objects_.size() - 1; }
    /// Of all definitions, with a pattern's instances.
    [[nodiscard]] std::size_t placementCount() const { return placementCount_; }
    /// The first of "Box", "Box 2", "Box 3" and so on that nothing at the top level is called.
    [[nodiscard]] QString unusedName(const QString& stem) const { return topNames_.firstUnused(stem); }
    [[nodiscard]] std::vector<ObjectId> children(ObjectId parent = {}) const;
    /// The parts at or below an object, in the outliner's order. Sketches and planes below it are left out.
    [[nodiscard]] std::vector<ObjectId> parts(ObjectId top = {}) const;
    [[nodiscard]] Transform worldPlacement(ObjectId id) const;
    /// Whether it is one of `ids`, or lies below one.
    [[nodiscard]] bool isWithin(ObjectId id, const std::unordered_set<ObjectId>& ids) const;

    /// Calls `visit(object)` for all objects below `top`, in the outliner's order.
    template <class Visit>
    void forEachBelow(ObjectId top, const Visit& visit) const
    {
        for (ObjectId id = object(top).firstChild; id;) {
            const Object& child = object(id);
            visit(child);
            if (child.firstChild)
                forEachBelow(id, visit);
            id = child.next;
        }
    }

    template <class Visit>
    void forEachDefinition(Visit visit) const
    {
        definitions_.forEach(visit);
    }

    /// Only the definitions in which some feature has operands.
    template <class Visit>
    void forEachWithOperands(Visit visit) const
    {
        withOperands_.forEach([&](DefinitionId id) { visit(*definitions_.find(id)); });
    }

    /// Adds a definition, or changes it for all its placements. It leaves the document with its last placement.
    void define(Definition definition);
    /// Appends a part, or a group if there is no definition.
    ObjectId add(Properties properties, DefinitionId definition = {}, ObjectId parent = {});
    /// Appends an object to its parent under the id and serial number that it has.
    void restore(Object object);
    /// Puts an object into a group that is not within it, ahead of `before` or else last. Its placement is left as it
    /// is.
    void move(ObjectId id, ObjectId parent, ObjectId before = {});
    /// The top level's highlight is the viewport's.
    void setProperties(ObjectId id, const Properties& properties);
    /// Makes a part a placement of another definition.
    void setDefinition(ObjectId id, DefinitionId definition);
    /// Removes the object and all below it.
    void remove(ObjectId id);

    /// Calls `visit(before, after)` for each object that may differ, at a cost set by the difference alone.
    template <class Visit>
    static void diffObjects(const Document& before, const Document& after, Visit visit)
    {
        Objects::diff(before.objects_, after.objects_, [&](const Object* from, const Object* to) {
            if ((from ? from : to)->id)
                visit(from, to);
        });
    }

    template <class Visit>
    static void diffDefinitions(const Document& before, const Document& after, Visit visit)
    {
        Definitions::diff(before.definitions_, after.definitions_, visit);
    }

private:
    using Objects = PersistentMap<ObjectId, Object>;
    using Definitions = PersistentMap<DefinitionId, Definition>;

    void setLink(ObjectId id, ObjectId Object::* member, ObjectId target);
    void link(Object object, ObjectId before);
    void unlink(ObjectId id);
    void countPlacement(DefinitionId id, int change);

    Objects objects_; ///< With the top level under the null id.
    Definitions definitions_;
    PersistentMap<DefinitionId, DefinitionId> withOperands_;
    PersistentMap<DefinitionId, DefinitionId> guides_;
    NameIndex topNames_;
    std::size_t placementCount_ = 0;
    Parameters parameters_;
    std::shared_ptr<const std::vector<NamedSet>> sets_ = std::make_shared<std::vector<NamedSet>>();
    std::shared_ptr<const std::vector<Clip>> clips_ = std::make_shared<std::vector<Clip>>();
    std::shared_ptr<const std::vector<Pin>> pins_;
    std::uint64_t nextSerial_ = 1;
};

} // namespace scriber
