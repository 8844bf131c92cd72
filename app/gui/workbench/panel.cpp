#include "app/gui/workbench/panel.h"

#include "app/gui/common/widgets.h"
#include "model/answers/answer_document.h"

#include <QLabel>
#include <QTimer>
#include <QVBoxLayout>

namespace farlook::gui {

Panel::Panel(Session& session)
    : session_(session),
      job_(new Job(this)),
      patience_(new QTimer(this)),
      notice_(make_label({})),
      controls_(new QVBoxLayout),
      results_(new QVBoxLayout(new QWidget)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(controls_);
    layout->addWidget(notice_);
    layout->addWidget(results_->parentWidget());
    layout->addStretch();
    results_->setContentsMargins({});
    results_->setSpacing(12);
    results_->parentWidget()->hide();
    notice_->setObjectName("notice");
    notice_->hide();

    // Most answers come within a few frames; clearing for those would only flicker.
    patience_->setSingleShot(true);
    patience_->setInterval(80);
    connect(patience_, &QTimer::timeout, this, [this] { show_notice(tr("Working…"), "muted"); });
    connect(job_, &Job::failed, this, &Panel::failed);
}

void Panel::ask(Question question) {
    question_ = std::move(question);
    ask_again();
}

std::vector<std::vector<std::string>> Panel::commands(const Question& asked) const {
    std::vector<std::string> words = ask_command(*asked.scenario, asked.given, {asked.game});
    if (const std::string_view own = own_command(); !own.empty()) {
        words.erase(words.begin());
        words.front() = own;
    }
    const std::vector<std::string> flags = command_flags();
    words.insert(words.end(), flags.begin(), flags.end());
    return {words};
}

void Panel::withdraw() {
    job_->cancel();
    document_ = {};
    show_notice({}, "muted");
    hide();
}

void Panel::ask_again() {
    if (question_.scenario != nullptr) {
        document_ = {};
        if (!patience_->isActive()) {
            patience_->start();
        }
        compute();
    }
}

void Panel::deliver(doc::Document document) {
    document_ = std::move(document);
    patience_->stop();
    notice_->hide();
    results_->parentWidget()->show();
    emit answered();
}

void Panel::show_notice(const QString& text, const char* role) {
    patience_->stop();
    results_->parentWidget()->hide();
    notice_->setText(text);
    set_role(notice_, role);
    notice_->show();
}

} // namespace farlook::gui
