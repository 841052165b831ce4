#pragma once

#include "app/script/Api.h"
#include "ui/editor/Session.h"
#include <QScopeGuard>

namespace scriber {

struct PairScope;
struct PropertyChanges;
struct Reshape;

/// Waits until it is built.
void commitOrThrow(Workspace& workspace, const Result<Reshape>& reshape);

/// A script's `doc`.
class DocApi : public Api {
    Q_OBJECT
    Q_PROPERTY(double revision READ revision)
    Q_PROPERTY(QJsonValue warnings READ warnings)

public:
    explicit DocApi(Session& session) : session_(session), workspace_(session.workspace) {}

    [[nodiscard]] double revision() const { return double(workspace_.revision()); }
    [[nodiscard]] QJsonValue warnings() const;

    /// From now on, calls that replace the document throw while it has unsaved changes.
    void guardUnsavedWork() { guardsUnsavedWork_ = true; }

    Q_INVOKABLE void clear();
    Q_INVOKABLE void open(const QJSValue& path = {}, const QJSValue& options = {});
    Q_INVOKABLE void openSample();
    Q_INVOKABLE void insert(const QJSValue& path = {}, const QJSValue& options = {});
    Q_INVOKABLE void save(const QJSValue& path = {});
    Q_INVOKABLE void undo()
    {
        guarded([this] { workspace_.undo(); });
    }
    Q_INVOKABLE void redo()
    {
        guarded([this] { workspace_.redo(); });
    }

    Q_INVOKABLE QJsonValue parts() const;
    Q_INVOKABLE QJsonValue children(const QJSValue& parent = {}) const;
    Q_INVOKABLE QJsonValue faces(const QJSValue& item = {}) const;
    Q_INVOKABLE QJsonValue edges(const QJSValue& item = {}) const { return elementsOf(item, Element::Edge); }
    Q_INVOKABLE QJsonValue vertices(const QJSValue& item = {}) const { return elementsOf(item, Element::Vertex); }
    Q_INVOKABLE QJsonValue describe(const QJSValue& item = {});

    Q_INVOKABLE QString create(const QJSValue& kind = {}, const QJSValue& params = {});
    Q_INVOKABLE void set(const QJSValue& items = {}, const QJSValue& properties = {});
    Q_INVOKABLE void remove(const QJSValue& items = {});
    Q_INVOKABLE QJsonValue duplicate(const QJSValue& items = {});
    Q_INVOKABLE QJsonValue ungroup(const QJSValue& items = {});
    Q_INVOKABLE void reparent(const QJSValue& items = {}, const QJSValue& parent = {});
    Q_INVOKABLE void align(const QJSValue& face = {}, const QJSValue& onto = {}, const QJSValue& options = {});

    Q_INVOKABLE QString apply(const QJSValue& kind = {}, const QJSValue& items = {}, const QJSValue& params = {});
    Q_INVOKABLE QJsonValue features(const QJSValue& item = {}) const;
    Q_INVOKABLE void edit(const QJSValue& feature = {}, const QJSValue& params = {});
    Q_INVOKABLE void repick(const QJSValue& feature = {}, const QJSValue& items = {});
    Q_INVOKABLE void suppress(const QJSValue& feature = {}, const QJSValue& isOn = {});
    Q_INVOKABLE void removeFeature(const QJSValue& feature = {});
    Q_INVOKABLE void renameFeature(const QJSValue& feature = {}, const QJSValue& name = {});
    Q_INVOKABLE void rollBackTo(const QJSValue& feature = {});
    Q_INVOKABLE void setParameter(const QJSValue& name = {}, const QJSValue& expression = {});
    Q_INVOKABLE QJsonValue parameters() const;
    Q_INVOKABLE void makeUnique(const QJSValue& items = {});
    Q_INVOKABLE void splitIntoBodies(const QJSValue& item = {});
    Q_INVOKABLE void exportTo(const QJSValue& path = {}, const QJSValue& options = {});

    Q_INVOKABLE QString plane(const QJSValue& params = {});
    Q_INVOKABLE QString sketch(const QJSValue& params = {});
    Q_INVOKABLE void editSketch(const QJSValue& sketch = {}, const QJSValue& changes = {});
    Q_INVOKABLE void dragSketch(const QJSValue& sketch = {}, const QJSValue& point = {}, const QJSValue& to = {});
    Q_INVOKABLE QJsonValue describeSketch(const QJSValue& sketch = {}) const;
    Q_INVOKABLE QString importSketch(const QJSValue& path = {}, const QJSValue& options = {});

    Q_INVOKABLE QJsonValue find(const QJSValue& query = {}) const;
    Q_INVOKABLE void defineSet(const QJSValue& name = {}, const QJSValue& itemsOrQuery = {});
    Q_INVOKABLE QJsonValue getSet(const QJSValue& name = {}) const;
    Q_INVOKABLE void removeSet(const QJSValue& name = {});
    Q_INVOKABLE QJsonValue sets() const;
    Q_INVOKABLE QJsonValue measure(const QJSValue& items = {}, const QJSValue& options = {}) const;
    Q_INVOKABLE QString pin(const QJSValue& items = {}, const QJSValue& options = {});
    Q_INVOKABLE void unpin(const QJSValue& name = {});
    Q_INVOKABLE QJsonValue pins() const;
    Q_INVOKABLE QJsonValue clashes(const QJSValue& items = {}, const QJSValue& options = {}) const;
    Q_INVOKABLE QJsonValue clearances(const QJSValue& items = {}, const QJSValue& gap = {},
                                      const QJSValue& options = {}) const;
    Q_INVOKABLE QJsonValue partsList() const;
    Q_INVOKABLE int explode(const QJSValue& name = {});
    Q_INVOKABLE QJsonValue clips() const;

private:
    void checkMayReplace() const;
    /// Of a sketch, a plane or a part from sketches. Returns its id.
    QString startObject(const FeatureKind& kind, const QJsonObject& params, const PropertyChanges& changes);
    /// It waits before and after the call, until every feature has followed its operands.
    template <class Call>
    auto guarded(Call call) const -> decltype(call())
    {
        waitForOperands();
        const auto afterwards = qScopeGuard([this] { waitForOperands(); });
        return Api::guarded(call);
    }
    void waitForOperands() const;

    [[nodiscard]] QJsonValue elementsOf(const QJSValue& item, Element::Kind kind) const;
    /// Text that is no UUID is a query, which must find something.
    [[nodiscard]] std::vector<Item> toItemsOrMatches(const QJSValue& value) const;
    [[nodiscard]] PairScope toScope(const QJSValue& items, const QJSValue& options) const;
    [[nodiscard]] ObjectId toParent(const QJSValue& parent) const;
    [[nodiscard]] std::vector<ObjectId> toObjects(const QJSValue& items) const;

    Session& session_;
    Workspace& workspace_;
    bool guardsUnsavedWork_ = false;
};

} // namespace scriber
