#pragma once

#include "ui/sketch/DimensionValue.h"
#include "ui/view/View.h"

#include <QPointF>

#include <map>

namespace scriber::sketching {

/// The field over the view in which sizes are typed. A tool offers its sizes, and the field stands on one at a time.
class SizeEntry : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(bool isOpen READ isOpen NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(bool isTyped READ isTyped NOTIFY changed)
    Q_PROPERTY(QString unit READ unit NOTIFY changed)
    Q_PROPERTY(QString error READ error NOTIFY changed)
    /// In logical pixels.
    Q_PROPERTY(QPointF place READ place NOTIFY changed)

public:
    struct Size {
        QString name;
        Quantity quantity = Quantity::Length;
        Typed present; ///< What it is unless something else is typed.
        Vec2 pixel;
    };

    SizeEntry(const Workspace& workspace, const View& view) : workspace_(workspace), view_(view) {}

    /// What has been typed for a place in the list stays. Typing starts at `first`.
    void offer(std::vector<Size> sizes, int first = 0);
    [[nodiscard]] bool offersAny() const { return first_ < std::ssize(sizes_); }
    /// Nothing unless something has been typed for it that has a value.
    [[nodiscard]] std::optional<Typed> typed(int size) const;
    [[nodiscard]] bool hasTyping() const { return !texts_.empty(); }
    /// Fails, and shows why, if anything that has been typed has no value.
    Result<> check();

    /// What was typed some time ago, by today's parameters. An expression that has no value any more is dropped.
    [[nodiscard]] Typed renewed(const Typed& earlier, Quantity quantity) const;

    /// Gives the field the keys.
    void open();
    /// Keeps what has been typed.
    void close();
    void clear();
    /// Shows a tool's reason for refusing what has been typed.
    void refuse(const QString& sentence);
    /// For a key that no field has had. Returns whether it took it.
    bool key(int key);

    [[nodiscard]] bool isOpen() const { return present_ >= 0; }
    [[nodiscard]] int present() const { return present_; }
    [[nodiscard]] QString name() const { return isOpen() ? sizes_[present_].name : QString(); }
    [[nodiscard]] QString text() const;
    [[nodiscard]] bool isTyped() const { return texts_.contains(present_); }
    [[nodiscard]] QString unit() const;
    [[nodiscard]] QString error() const { return error_; }
    [[nodiscard]] QPointF place() const;

    Q_INVOKABLE void type(const QString& text);
    Q_INVOKABLE void next();

signals:
    void changed();
    void focusWanted();
    /// The user has typed, or has gone to another size.
    void edited();

private:
    [[nodiscard]] Result<Typed> read(int size) const;

    const Workspace& workspace_;
    const View& view_;
    std::vector<Size> sizes_;
    std::map<int, QString> texts_;
    int first_ = 0;
    int present_ = -1;
    QString error_;
};

} // namespace scriber::sketching
