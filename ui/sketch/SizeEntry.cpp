#include "ui/sketch/SizeEntry.h"

namespace scriber::sketching {

void SizeEntry::offer(std::vector<Size> sizes, int first)
{
    sizes_ = std::move(sizes);
    first_ = first;
    if (present_ >= std::ssize(sizes_))
        present_ = -1;
    emit changed();
}

Result<Typed> SizeEntry::read(int size) const
{
    const Quantity quantity = sizes_[size].quantity;
    const QJsonValue value = view_.unit().entered(texts_.at(size), quantity);
    if (!value.isString())
        return Typed{value.toDouble()};
    return evaluate(value.toString(), workspace_.document().parameters(), quantity).map([&](double number) {
        return Typed{number, value.toString()};
    });
}

std::optional<Typed> SizeEntry::typed(int size) const
{
    if (size >= std::ssize(sizes_) || !texts_.contains(size) || texts_.at(size).trimmed().isEmpty())
        return std::nullopt;
    const Result<Typed> value = read(size);
    return value ? std::optional(*value) : std::nullopt;
}

Typed SizeEntry::renewed(const Typed& earlier, Quantity quantity) const
{
    if (earlier.expression.isEmpty())
        return earlier;
    const Result<double> value = evaluate(earlier.expression, workspace_.document().parameters(), quantity);
    return value ? Typed{*value, earlier.expression} : Typed{earlier.value};
}

Result<> SizeEntry::check()
{
    for (const auto& [size, text] : texts_) {
        if (size >= std::ssize(sizes_) || text.trimmed().isEmpty())
            continue;
        if (const Result<Typed> value = read(size); !value) {
            present_ = size;
            refuse(value.error());
            return failure(value.error());
        }
    }
    return {};
}

void SizeEntry::open()
{
    if (!isOpen() && offersAny())
        present_ = first_;
    emit changed();
    if (isOpen())
        emit focusWanted();
}

void SizeEntry::close()
{
    present_ = -1;
    error_.clear();
    emit changed();
}

void SizeEntry::clear()
{
    texts_.clear();
    close();
}

void SizeEntry::refuse(const QString& sentence)
{
    error_ = sentence;
    open();
}

bool SizeEntry::key(int key)
{
    const QChar letter = key >= Qt::Key_Space && key <= Qt::Key_AsciiTilde ? QChar(key).toLower() : QChar();
    const QString before = isTyped() ? text() : QString();
    if (!isOpen() && !offersAny())
        return false;
    if (key == Qt::Key_Tab) {
        next();
    } else if (isOpen() && key == Qt::Key_Backspace) {
        type(before.left(before.size() - 1));
    } else if (!isOpen() && letter == u'=') {
        open();
    } else if (!letter.isNull() && (isOpen() || letter.isDigit() || QStringView(u".,(").contains(letter))) {
        open();
        type(before + letter);
    } else {
        return false;
    }
    return true;
}

QString SizeEntry::text() const
{
    if (!isOpen() || isTyped())
        return isTyped() ? texts_.at(present_) : QString();
    const Size& size = sizes_[present_];
    if (!size.present.expression.isEmpty())
        return size.present.expression;
    const DisplayUnit unit = view_.unit();
    const double step = size.quantity == Quantity::Length ? unit.millimetres * std::pow(10, -unit.decimals) : 1e-3;
    return unit.shown(std::round(size.present.value / step) * step, size.quantity);
}

QString SizeEntry::unit() const
{
    return isOpen() ? view_.unit().symbolFor(sizes_[present_].quantity) : QString();
}

QPointF SizeEntry::place() const
{
    return isOpen() ? QPointF(sizes_[present_].pixel.x(), sizes_[present_].pixel.y()) / view_.pixelRatio() : QPointF();
}

void SizeEntry::type(const QString& text)
{
    if (!isOpen())
        return;
    texts_[present_] = text;
    error_.clear();
    emit changed();
    emit edited();
}

void SizeEntry::next()
{
    if (isOpen() && check())
        present_ = present_ + 1 < std::ssize(sizes_) ? present_ + 1 : std::min(first_, present_);
    open();
    emit edited();
}

} // namespace scriber::sketching
