#pragma once

#include "ecs/dispatcher.hpp"

namespace ecs {

/// One state of a program, such as a menu or the main game. Only the scene on top of the stack is updated, so
/// systems do not need to check which scene is active.
struct Scene {
    /// Runs once when the scene is pushed onto the stack.
    Dispatcher enter{};
    /// Runs in each `Scenes::update` while the scene is on top of the stack.
    Dispatcher update{};
    /// Runs once when the scene is removed from the stack.
    Dispatcher exit{};
};

/// The resource that systems use to request a scene change. Each call only records a request. `Scenes::update`
/// applies the requests in order, before and after it updates the top scene. `Id` is the enum that names the
/// scenes.
template <class Id>
class Director {
public:
    /// Requests exiting every scene on the stack, top first, and then entering `scene`.
    void swap(Id scene) {
        quit();
        push(scene);
    }
    /// Requests entering `scene` on top of the current scene, which is paused but not exited. `scene` must be
    /// defined and not already on the stack; otherwise `Scenes::update` throws `Error`.
    void push(Id scene) { requests_.push_back({SceneStackAction::push, scene}); }
    /// Requests exiting the top scene, so that the scene below it resumes. Does nothing if the stack is empty.
    void pop() { requests_.push_back({SceneStackAction::pop, {}}); }
    /// Requests exiting every scene, top first. After that, `Scenes::running` returns false.
    void quit() { requests_.push_back({SceneStackAction::clear, {}}); }

private:
    template <class>
    friend class Scenes;

    enum class SceneStackAction { push, pop, clear };
    struct SceneChangeRequest {
        SceneStackAction action;
        Id scene;
    };

    std::vector<SceneChangeRequest> requests_;
};

/// A stack of scenes that share one world.
///
///     ecs::Scenes scenes{world, Screen::title};
///     scenes.define(Screen::title, {.update = ecs::Dispatcher{}.add<draw_title, start_on_space>()});
///     scenes.define(Screen::play, {.update = ecs::Dispatcher{}.add<move, collide>()});
///     while (scenes.running()) {
///         scenes.update();
///         world.end_frame();
///     }
///
/// A scene's `update` reads only the events that are sent while the scene is on top. So the key press that closes a
/// menu does not also reach the scene below it. `Removed` is the exception: like `Changed`, it reports all that
/// happened since the system last ran.
template <class Id>
class Scenes {
public:
    /// Adds the `Director<Id>` resource to the world, which must outlive this object. The first call to `update`
    /// enters the scene `first`.
    Scenes(World& world, Id first) : world_{&world} { world.add_resource(Director<Id>{}).push(first); }

    /// Registers the scene for `id`. Throws `Error` if `id` is already defined.
    void define(Id id, Scene scene) {
        if (find(id) != nullptr) {
            detail::throw_error({"a scene of ", detail::type_of<Id>.name, " is defined twice"});
        }
        scenes_.push_back({id, std::move(scene)});
    }

    /// Applies pending `Director` requests, runs the top scene's `update`, and then applies any new requests. Stops
    /// at the first system failure and returns it; the remaining requests wait for the next call. Throws `Error` if
    /// a pushed scene is not defined or is already on the stack.
    Outcome update() {
        if (Outcome outcome = apply_requests(); outcome || stack_.empty()) {
            return outcome;
        }
        const Outcome outcome = top().update.run(*world_);
        return outcome ? outcome : apply_requests();
    }

    /// True while a scene is on the stack or a request is pending.
    [[nodiscard]] bool running() const { return !stack_.empty() || !requests().empty(); }
    /// Returns the ids of the scenes on the stack, with the top scene last. `update` invalidates the span.
    [[nodiscard]] std::span<const Id> stack() const { return stack_; }

private:
    using SceneStackAction = typename Director<Id>::SceneStackAction;

    struct SceneEntry {
        Id id;
        Scene scene;
    };

    [[nodiscard]] auto& requests() const { return world_->resource<Director<Id>>().requests_; }
    [[nodiscard]] Scene& top() { return *find(stack_.at(stack_.size() - 1)); }

    Scene* find(Id id) {
        const auto entry = std::ranges::find(scenes_, id, &SceneEntry::id);
        return entry == scenes_.end() ? nullptr : &entry->scene;
    }

    Outcome apply_requests() {
        Outcome outcome;
        while (!outcome && !requests().empty()) {
            const auto [action, id] = requests().front();
            // A `clear` request removes every scene from the stack, but only one in each iteration of this loop. So
            // keep the request in the queue until the last scene is being removed.
            if (action != SceneStackAction::clear || stack_.size() <= 1) {
                requests().erase(requests().begin());
            }
            outcome = action == SceneStackAction::push ? push_scene(id) : pop_scene();
        }
        return outcome;
    }

    Outcome push_scene(Id id) {
        if (find(id) == nullptr || std::ranges::find(stack_, id) != stack_.end()) {
            detail::throw_error(
                {"a scene of ", detail::type_of<Id>.name, " is not defined, or is on the stack already"});
        }
        if (!stack_.empty()) {
            top().update.pause();
        }
        stack_.push_back(id);
        top().update.resume(*world_);
        return top().enter.run(*world_);
    }

    Outcome pop_scene() {
        if (stack_.empty()) {
            return {};
        }
        Scene& leaving = top();
        leaving.update.pause();
        stack_.pop_back();
        if (!stack_.empty()) {
            top().update.resume(*world_);
        }
        return leaving.exit.run(*world_);
    }

    World* world_;
    std::vector<SceneEntry> scenes_;
    std::vector<Id> stack_;
};

} // namespace ecs
