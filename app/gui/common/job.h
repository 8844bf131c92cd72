#pragma once

#include "model/text/phrase.h"

#include <QObject>

#include <atomic>
#include <functional>
#include <memory>

namespace farlook::gui {

struct JobError {
    enum class Kind { BadInput, Unsupported, OverBudget, NotFound, Other };

    Kind kind = Kind::Other;
    Phrase message;
    QString field; ///< BadInput::field
    Phrase reason; ///< BadInput::reason
};

/// Runs work off the interface thread. Only the latest start can deliver, and nothing does once the job is destroyed.
/// The window shows progress for every job that is a descendant of the current view.
class Job : public QObject {
    Q_OBJECT

public:
    using Flag = const std::atomic<bool>*;

    explicit Job(QObject* parent) : QObject(parent) {}
    ~Job() override;

    /// `work(Flag cancelled)` runs on another thread and may outlive the job, so it captures copies, never a widget.
    /// `done(result)` runs on the interface thread; if `work` throws, failed() is emitted instead.
    template <class Work, class Done>
    void start(Work work, Done done) {
        run([work = std::move(work), done = std::move(done)](Flag cancelled) -> Delivery {
            auto result = std::make_shared<decltype(work(cancelled))>(work(cancelled));
            return [done, result] { done(std::move(*result)); };
        });
    }

    void cancel();
    bool busy() const { return cancelled_ != nullptr; }

    /// Whether any job has a result still to deliver.
    static bool any_busy();
    static void wait_for_threads();

signals:
    void busy_changed(bool busy);
    void failed(const farlook::gui::JobError& error);

private:
    using Delivery = std::function<void()>;

    void run(std::function<Delivery(Flag)> work);
    void set_current(std::shared_ptr<std::atomic<bool>> cancelled);

    std::shared_ptr<std::atomic<bool>> cancelled_;
};

} // namespace farlook::gui
