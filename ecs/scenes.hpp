#pragma once

#include "ecs/dispatcher.hpp"

namespace ecs {

/// One state of a program. Only the scene on top of the stack is updated, so no system needs to
/// ask which scene is on.
struct Scene {
    Dispatcher enter{};
    Dispatcher update{};
    Dispatcher exit{};
};

/// The resource through which systems ask for another scene. Requests are carried out in order,
/// after the update. `Id` is the enum that names the scenes.
template <class Id>
class Director {
public:
    /// Exits every scene on the stack, and enters this one.
    void swap(Id scene) {
        quit();
        push(scene);
    }
    /// Enters this scene. The one under it waits, and is not exited.
    void push(Id scene) { requests_.push_back({Verb::push, scene}); }
    void pop() { requests_.push_back({Verb::pop, {}}); }
    /// Exits every scene, which ends the program's loop.
    void quit() { requests_.push_back({Verb::clear, {}}); }

private:
    template <class>
    friend class Scenes;

    enum class Verb { push, pop, clear };
    struct Request {
        Verb verb;
        Id scene;
    };

    std::vector<Request> requests_;
};

/// A stack of scenes on one world. A scene's `update` reads only the events sent while it is on
/// top, so the key that closes a menu does not also act on what lies beneath.
template <class Id>
class Scenes {
public:
    /// Adds the `Director<Id>` resource. `first` is entered by the first `update`.
    Scenes(World& world, Id first) : world_{&world} { world.add_resource(Director<Id>{}).push(first); }

    void define(Id id, Scene scene) {
        if (find(id) != nullptr) {
            detail::refuse({"a scene of ", detail::type_of<Id>.name, " is defined twice"});
        }
        scenes_.push_back({id, std::move(scene)});
    }

    /// Updates the top scene, and carries out what was asked of the director before and meanwhile.
    Outcome update() {
        if (Outcome outcome = direct(); outcome || stack_.empty()) {
            return outcome;
        }
        const Outcome outcome = top().update.run(*world_);
        return outcome ? outcome : direct();
    }

    /// False once the last scene has been exited.
    [[nodiscard]] bool running() const { return !stack_.empty() || !requests().empty(); }
    /// The top scene is last.
    [[nodiscard]] std::span<const Id> stack() const { return stack_; }
    [[nodiscard]] Scene& top() { return *find(stack_.at(stack_.size() - 1)); }

private:
    using Verb = typename Director<Id>::Verb;

    struct Named {
        Id id;
        Scene scene;
    };

    [[nodiscard]] auto& requests() const { return world_->resource<Director<Id>>().requests_; }

    Scene* find(Id id) {
        const auto named = std::ranges::find(scenes_, id, &Named::id);
        return named == scenes_.end() ? nullptr : &named->scene;
    }

    Outcome direct() {
        Outcome outcome;
        while (!outcome && !requests().empty()) {
            const auto [verb, id] = requests().front();
            if (verb != Verb::clear || stack_.size() <= 1) {
                requests().erase(requests().begin());
            }
            outcome = verb == Verb::push ? enter(id) : leave();
        }
        return outcome;
    }

    Outcome enter(Id id) {
        if (find(id) == nullptr || std::ranges::find(stack_, id) != stack_.end()) {
            detail::refuse(
                {"a scene of ", detail::type_of<Id>.name, " is not defined, or is on the stack already"});
        }
        if (!stack_.empty()) {
            top().update.pause();
        }
        stack_.push_back(id);
        top().update.resume(*world_);
        return top().enter.run(*world_);
    }

    Outcome leave() {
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
    std::vector<Named> scenes_;
    std::vector<Id> stack_;
};

} // namespace ecs
