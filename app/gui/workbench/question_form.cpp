#include "app/gui/workbench/question_form.h"

#include "app/gui/common/widgets.h"
#include "model/answers/shown_value.h"
#include "model/question/hero_keys.h"
#include "model/question/possessions.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <QLabel>
#include <QTextDocument>
#include <QToolButton>
#include <QVBoxLayout>

#include <algorithm>
#include <utility>

namespace farlook::gui {

namespace {

/// Ticked boxes come in the form's order.
bool same_value(const Parameter& parameter, const std::string& left, const std::string& right) {
    if (parameter.type != Parameter::Type::Choices) {
        return same_ignoring_case(left, right);
    }
    const std::vector<std::string> ours = split(left, ',');
    const std::vector<std::string> theirs = split(right, ',');
    return std::is_permutation(ours.begin(), ours.end(), theirs.begin(), theirs.end());
}

/// "a – blessed +2 long sword", for each inventory letter in the value.
QStringList lettered_items(const Hero& hero, const std::string& value) {
    QStringList lines;
    for (const std::string& entry : split_item_list(value)) {
        const std::optional<SlotReference> slot = slot_reference(entry);
        for (const HeroItem& item : hero.inventory) {
            if (slot && item.line.letter == slot->letter) {
                lines << QChar(slot->letter) + (" – " + qt(line_text(item.line)));
            }
        }
    }
    return lines;
}

} // namespace

QuestionForm::QuestionForm(Session& session, const Scenario& scenario)
    : session_(session), scenario_(scenario), more_(new QToolButton) {
    set_role(this, "card");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 12, 14, 14);
    layout->setSpacing(10);
    for (const Parameter& parameter : scenario.parameters) {
        if (!parameter.rare) {
            layout->addWidget(make_field(parameter));
        }
    }

    more_->setObjectName("more");
    more_->setText(tr("More options"));
    more_->setIcon(icon_of(Icon::Down));
    more_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    more_->setCheckable(true);
    set_role(more_, "flat");
    layout->addWidget(more_);
    more_->hide();
    connect(more_, &QToolButton::toggled, this,
            [this](bool open) { more_->setIcon(icon_of(open ? Icon::Up : Icon::Down)); });
    for (const Parameter& parameter : scenario.parameters) {
        if (parameter.rare) {
            QWidget* field = make_field(parameter);
            layout->addWidget(field);
            field->hide();
            more_->show();
            connect(more_, &QToolButton::toggled, field, &QWidget::setVisible);
        }
    }
    setFocusProxy(fields_.front().control.widget);
    use_game();
    connect(&session, &Session::game_changed, this, &QuestionForm::use_game);
}

QWidget* QuestionForm::make_field(const Parameter& parameter) {
    const std::string title = parameter.title.in(session_.language());
    auto* box = new QWidget;
    const Field field{&parameter,
                      make_control(session_, parameter, title,
                                   [this] {
                                       name_letters();
                                       emit changed();
                                   }),
                      make_label({}, "error"),
                      box,
                      make_label({}, "muted"),
                      parameter.fallback};
    auto* layout = new QVBoxLayout(box);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    if (parameter.type != Parameter::Type::Flag) {
        layout->addWidget(make_label(qt(title), "section"));
    }
    layout->addWidget(field.control.widget);
    field.items->setObjectName("items-" + qt(parameter.key));
    layout->addWidget(field.items);
    field.items->hide();
    field.error->setObjectName("error-" + qt(parameter.key));
    layout->addWidget(field.error);
    field.error->hide();
    if (!parameter.help.empty()) {
        layout->addWidget(make_label(session_.text(parameter.help), "muted"));
    }
    fields_.push_back(field);
    return box;
}

void QuestionForm::name_letters() {
    constexpr qsizetype most_lines = 8;
    for (const Field& field : fields_) {
        const bool takes_items =
            field.parameter->type == Parameter::Type::Item || field.parameter->type == Parameter::Type::Items;
        const QStringList lines = hero_ && takes_items ? lettered_items(*hero_, field.control.value()) : QStringList();
        const bool cut = lines.size() > most_lines;
        field.items->setText(lines.mid(0, most_lines).join('\n') +
                             (cut ? '\n' + tr("and %1 more").arg(lines.size() - most_lines) : QString()));
        field.items->setToolTip(cut ? Qt::convertFromPlainText(lines.join('\n')) : QString());
        field.items->setVisible(!lines.isEmpty());
    }
}

std::optional<Character> QuestionForm::character() const {
    try {
        // Without the scenario's own keys, which may still be missing.
        Scenario about_her{.name = scenario_.name, .parameters = scenario_.parameters};
        std::erase_if(about_her.parameters, [](const Parameter& parameter) { return parameter.is_required(); });
        return hero_ ? std::optional(Given({&about_her, &session_.game(), {}, hero_}).her()) : std::nullopt;
    } catch (const BadInput&) {
        // The answer reports it.
        return std::nullopt;
    }
}

std::string QuestionForm::fallback_of(const Parameter& parameter, const std::optional<Character>& her) const {
    return her && is_hero_key(parameter.key) ? shown_value(*her, parameter.key)
                                             : parameter.fallback_in(session_.game());
}

void QuestionForm::use_game() {
    const QSignalBlocker quiet(this);
    const std::optional<Character> her = character();
    for (Field& field : fields_) {
        const std::string former = std::exchange(field.fallback, fallback_of(*field.parameter, her));
        if (former != field.fallback && same_value(*field.parameter, field.control.value(), former)) {
            field.control.set_value(field.fallback);
        }
        if (field.control.use_game) {
            field.control.use_game(session_.game());
        }
    }
}

void QuestionForm::use_hero(std::shared_ptr<const Hero> hero) {
    const QSignalBlocker quiet(this);
    for (const Field& field : fields_) {
        // An example never stands in for a fact about her.
        const Parameter& parameter = *field.parameter;
        if (hero && !hero_ && !parameter.needed_always && field.control.value() == parameter.example) {
            field.control.set_value({});
        }
    }
    hero_ = std::move(hero);
    use_game();
    name_letters();
}

void QuestionForm::offer(const std::string& key) {
    const auto field =
        std::find_if(fields_.begin(), fields_.end(), [&](const Field& one) { return one.parameter->key == key; });
    if (field != fields_.end()) {
        field->box->show();
    } else if (const Parameter* standard = find_hero_key(key)) {
        const QSignalBlocker quiet(this);
        auto* column = qobject_cast<QVBoxLayout*>(layout());
        column->insertWidget(column->indexOf(more_), make_field(*standard));
        Field& added = fields_.back();
        added.fallback = fallback_of(*standard, character());
        if (added.control.use_game) {
            added.control.use_game(session_.game());
        }
        added.control.set_value(added.fallback);
    }
}

Settings QuestionForm::settings() const {
    Settings settings;
    for (const Field& field : fields_) {
        if (std::string value = simplified(field.control.value());
            !same_value(*field.parameter, value, field.fallback)) {
            settings.emplace_back(field.parameter->key, std::move(value));
        }
    }
    return settings;
}

void QuestionForm::set_settings(const Settings& settings) {
    {
        const QSignalBlocker quiet(this);
        for (const auto& setting : settings) {
            offer(setting.first);
        }
        for (const Field& field : fields_) {
            const Parameter& parameter = *field.parameter;
            const auto given = std::find_if(settings.begin(), settings.end(),
                                            [&](const auto& setting) { return setting.first == parameter.key; });
            // An example never stands in for a fact about her.
            const bool has_example =
                hero_ ? parameter.is_required() && find_hero_key(parameter.key) == nullptr : !parameter.example.empty();
            const std::string& usual = has_example ? parameter.example : field.fallback;
            field.control.set_value(given != settings.end() ? given->second : usual);
            // Nothing that changes the answer stays out of sight.
            if (parameter.rare && !same_value(parameter, field.control.value(), usual)) {
                more_->setChecked(true);
            }
        }
    }
    emit changed();
}

bool QuestionForm::show_error(const QString& key, const Phrase& reason) {
    clear_errors();
    const auto field =
        std::find_if(fields_.begin(), fields_.end(), [&](const Field& one) { return qt(one.parameter->key) == key; });
    if (field == fields_.end()) {
        return false;
    }
    field->error->setText(session_.text(reason.capitalized()));
    field->error->show();
    set_role(field->control.widget, "invalid");
    more_->setChecked(more_->isChecked() || field->parameter->rare);
    return true;
}

void QuestionForm::clear_errors() {
    for (const Field& field : fields_) {
        if (!field.error->isHidden()) {
            field.error->hide();
            set_role(field.control.widget, "");
        }
    }
}

} // namespace farlook::gui
