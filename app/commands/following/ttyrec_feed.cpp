#include "app/commands/following/game_feed.h"
#include "model/reading/following/recording.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <array>
#include <filesystem>
#include <fstream>
#include <thread>

namespace farlook::commands {
namespace {

class TtyrecFeed : public GameFeed {
public:
    TtyrecFeed(Follower& follower, const std::string& path, bool grows)
        : path_(path), grows_(grows), recording_(follower) {
        // Opening a pipe would wait for its writer.
        std::error_code ignored;
        if (std::filesystem::is_regular_file(path, ignored)) {
            file_.open(path, std::ios::binary);
        }
        if (!file_.is_open()) {
            throw BadInput(tr("cannot read %1 as a file").arg(in_quotes(path)));
        }
    }

    bool poll(std::chrono::milliseconds wait) override {
        std::array<char, 65'536> block{};
        file_.clear();
        const auto size = static_cast<std::size_t>(file_.read(block.data(), block.size()).gcount());
        const std::string_view bytes(block.data(), size);
        if (read_ == 0 && size >= ttyrec_header_size && !is_ttyrec(bytes)) {
            throw BadInput(tr("%1 is not a ttyrec; if it is compressed, unpack it first").arg(in_quotes(path_)));
        }
        read_ += size;
        recording_.read(bytes);
        std::error_code gone;
        if (recording_.records().is_damaged() || (size == 0 && !grows_)) {
            const Phrase fault = recording_.records().fault();
            end_ = fault.empty() ? tr("the recording has ended") : fault;
        } else if (size == 0 && (std::filesystem::file_size(path_, gone) < read_ || gone)) {
            end_ = tr("the recording was moved or cut short");
        } else if (size == 0) {
            std::this_thread::sleep_for(wait);
        }
        return size > 0;
    }

    Phrase end() const override { return end_; }

private:
    std::string path_;
    bool grows_;
    std::ifstream file_;
    std::size_t read_ = 0;
    Recording recording_;
    Phrase end_;
};

} // namespace

std::unique_ptr<GameFeed> ttyrec_feed(Follower& follower, const std::string& path, bool grows) {
    return std::make_unique<TtyrecFeed>(follower, path, grows);
}

} // namespace farlook::commands
