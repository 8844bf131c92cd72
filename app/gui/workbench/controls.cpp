#include "app/gui/workbench/controls.h"

#include "app/gui/common/session.h"
#include "app/gui/common/text.h"
#include "model/question/choice_title.h"
#include "model/text/strings.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QDateTimeEdit>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QRegularExpression>
#include <QSpinBox>
#include <QStringListModel>
#include <QToolButton>

#include <algorithm>

namespace farlook::gui {
namespace {

using Changed = std::function<void()>;

QStringList suggestion_list(const Parameter& parameter, const Game& game) {
    QStringList names;
    for (const std::string& name : parameter.suggestions(game)) {
        names << qt(name);
    }
    return names;
}

/// Completes the name that is being typed, and keeps what stands before it: earlier items, "blessed +4".
class NameCompleter : public QCompleter {
public:
    explicit NameCompleter(QLineEdit* edit) : QCompleter(edit), edit_(edit) {
        setFilterMode(Qt::MatchContains);
        setCaseSensitivity(Qt::CaseInsensitive);
        // Or else each key measures hundreds of names. Asking for the list makes it, so that waits for the first key.
        connect(edit, &QLineEdit::textEdited, this,
                [this] { qobject_cast<QListView*>(popup())->setUniformItemSizes(true); });
    }

    QStringList splitPath(const QString& path) const override { return {path.mid(kept_length(path))}; }
    QString pathFromIndex(const QModelIndex& index) const override {
        return edit_->text().left(kept_length(edit_->text())) + index.data().toString();
    }

private:
    static qsizetype kept_length(const QString& text) {
        static const QRegularExpression kept(
            R"(^(.*,)?\s*((blessed|uncursed|cursed|greased|fixed|\w+proof|rusty|burnt|very|thoroughly|diluted|[+-]?\d+)\s+)*)",
            QRegularExpression::CaseInsensitiveOption);
        return kept.match(text).capturedLength();
    }

    QLineEdit* edit_;
};

Control text_control(const Parameter& parameter, const Changed& changed) {
    auto* edit = new QLineEdit;
    edit->setPlaceholderText(parameter.is_required() ? qt(parameter.example)
                             : parameter.example.empty() && parameter.type == Parameter::Type::Integer
                                 ? QObject::tr("not set")
                             : parameter.example.empty() ? QObject::tr("none")
                                                         : QObject::tr("not known"));
    auto* names = new QStringListModel(edit);
    auto* completer = new NameCompleter(edit);
    completer->setModel(names);
    edit->setCompleter(completer);
    QObject::connect(edit, &QLineEdit::textChanged, edit, changed);
    return {edit, [edit] { return edit->text().toStdString(); },
            [edit](const std::string& value) { edit->setText(qt(value)); },
            [names, &parameter](const Game& game) { names->setStringList(suggestion_list(parameter, game)); }};
}

Control integer_control(const Parameter& parameter, const Changed& changed) {
    auto* spin = new QSpinBox;
    QObject::connect(spin, &QSpinBox::valueChanged, spin, changed);
    const auto set = [spin, &parameter](const std::string& text) {
        constexpr long farthest = 2'000'000'000;
        const long value = std::clamp(parse_integer(text).value_or(parameter.low), -farthest, farthest);
        // A value from outside is not clamped, which would quietly answer another question.
        spin->setRange(static_cast<int>(std::min(parameter.low, value)),
                       static_cast<int>(std::max(parameter.high, value)));
        spin->setValue(static_cast<int>(value));
    };
    return {spin, [spin] { return std::to_string(spin->value()); }, set};
}

QWidget* control_row(std::initializer_list<QWidget*> parts, QWidget* main) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* part : parts) {
        layout->addWidget(part, part == main ? 1 : 0);
    }
    row->setFocusProxy(main);
    return row;
}

Control tries_control(const Parameter& parameter, const Changed& changed) {
    const Control count = integer_control(parameter, changed);
    auto* until = new QCheckBox(QObject::tr("to the end"));
    until->setObjectName("until");
    QObject::connect(until, &QCheckBox::toggled, count.widget, &QWidget::setDisabled);
    QObject::connect(until, &QCheckBox::toggled, until, changed);
    return {control_row({count.widget, until}, count.widget),
            [count, until] { return until->isChecked() ? std::string("until") : count.value(); },
            [count, until](const std::string& value) {
                count.set_value(value);
                until->setChecked(value == "until");
            }};
}

Control flag_control(const std::string& title, const Changed& changed) {
    auto* box = new QCheckBox(without_mnemonic(qt(title)));
    QObject::connect(box, &QCheckBox::toggled, box, changed);
    return {box, [box] { return std::string(box->isChecked() ? "yes" : "no"); },
            [box](const std::string& value) { box->setChecked(value == "yes"); }};
}

Control choice_control(const Session& session, const Parameter& parameter, const Changed& changed) {
    auto* combo = new QComboBox;
    combo->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QObject::connect(combo, &QComboBox::currentIndexChanged, combo, changed);
    const auto value = [combo] { return combo->currentData().toString().toStdString(); };
    const auto add = [combo, &session, &parameter](const std::string& choice) {
        combo->addItem(session.text(choice_title(parameter, choice)), qt(choice));
    };
    const auto set = [combo, add](const std::string& text) {
        if (combo->findData(qt(text), Qt::UserRole, Qt::MatchFixedString) < 0) {
            add(text);
        }
        combo->setCurrentIndex(combo->findData(qt(text), Qt::UserRole, Qt::MatchFixedString));
    };
    const auto use_game = [combo, value, add, set, &parameter](const Game& game) {
        const QSignalBlocker quiet(combo);
        const std::string kept = value();
        combo->clear();
        if (parameter.fallback.empty() && !parameter.is_required()) {
            combo->addItem(QObject::tr("not set"), QString(""));
        }
        for (const std::string& choice : parameter.suggestions(game)) {
            add(choice);
        }
        if (!kept.empty()) {
            set(kept);
        }
    };
    return {combo, value, set, use_game};
}

Control choices_control(const Session& session, const Parameter& parameter, const Changed& changed) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    const auto box_for = [column, layout, changed, &session, &parameter](const std::string& choice) {
        auto* box = column->findChild<QCheckBox*>(qt(choice));
        if (box == nullptr) {
            box = new QCheckBox(without_mnemonic(session.text(choice_title(parameter, choice))));
            box->setObjectName(qt(choice));
            layout->addWidget(box);
            QObject::connect(box, &QCheckBox::toggled, box, changed);
        }
        return box;
    };
    std::for_each(parameter.choices.begin(), parameter.choices.end(), box_for);
    const auto value = [column] {
        std::vector<std::string> ticked;
        for (const QCheckBox* box : column->findChildren<QCheckBox*>()) {
            if (box->isChecked()) {
                ticked.push_back(box->objectName().toStdString());
            }
        }
        return joined(ticked, ",");
    };
    const auto set = [column, box_for](const std::string& list) {
        for (QCheckBox* box : column->findChildren<QCheckBox*>()) {
            box->setChecked(false);
        }
        for (const std::string& choice : split(list, ',')) {
            box_for(choice)->setChecked(true);
        }
    };
    return {column, value, set};
}

Control moment_control(const Parameter& parameter, const Changed& changed) {
    static const QString format = "yyyy-MM-ddTHH:mm";
    // In UTC, since the game's machine may have an hour that this one's daylight saving skips.
    const auto as_utc = [](const QString& text) { return QDateTime::fromString(text + 'Z', Qt::ISODate); };
    auto* edit = new QDateTimeEdit(as_utc("2000-01-01T00:00"));
    edit->setTimeSpec(Qt::UTC);
    edit->setDisplayFormat("yyyy-MM-dd HH:mm");
    edit->setCalendarPopup(true);
    auto* used = new QCheckBox;
    used->setAccessibleName(QObject::tr("Give a time"));
    auto* now = new QToolButton;
    now->setText(QObject::tr("Now"));
    const auto set = [edit, used, as_utc](const std::string& text) {
        const QDateTime moment = as_utc(qt(text));
        edit->setDateTime(moment.isValid() ? moment : as_utc(QDateTime::currentDateTime().toString(format)));
        used->setChecked(!text.empty());
        edit->setEnabled(!text.empty());
    };
    QObject::connect(now, &QToolButton::clicked, edit, [set] { set("now"); });
    QObject::connect(used, &QCheckBox::toggled, edit, &QWidget::setEnabled);
    QObject::connect(used, &QCheckBox::toggled, edit, changed);
    QObject::connect(edit, &QDateTimeEdit::dateTimeChanged, edit, changed);
    QWidget* row = control_row({used, edit, now}, edit);
    used->setVisible(parameter.fallback.empty());
    return {row, [edit, used] { return used->isChecked() ? edit->dateTime().toString(format).toStdString() : ""; },
            set};
}

Control control_of_type(const Session& session, const Parameter& parameter, const std::string& title,
                        const Changed& changed) {
    using Type = Parameter::Type;
    switch (parameter.type) {
    case Type::Integer:
        return parameter.fallback.empty() && !parameter.is_required() ? text_control(parameter, changed)
                                                                      : integer_control(parameter, changed);
    case Type::Tries:
        return tries_control(parameter, changed);
    case Type::Flag:
        return flag_control(title, changed);
    case Type::Choice:
    case Type::Name:
        return choice_control(session, parameter, changed);
    case Type::Choices:
        return choices_control(session, parameter, changed);
    case Type::Moment:
        return moment_control(parameter, changed);
    default:
        return text_control(parameter, changed);
    }
}

} // namespace

Control make_control(const Session& session, const Parameter& parameter, const std::string& title,
                     const std::function<void()>& changed) {
    Control control = control_of_type(session, parameter, title, changed);
    QWidget* focused = control.widget->focusProxy() != nullptr ? control.widget->focusProxy() : control.widget;
    focused->setObjectName(qt(parameter.key));
    focused->setAccessibleName(qt(title));
    return control;
}

} // namespace farlook::gui
