// Finding the components that drivers drive.
#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "UObject/SoftObjectPtr.h"
#include "UObject/UObjectIterator.h"

namespace AlmanacTargets
{
/** A level that is streamed out may stay loaded, but its components are then unregistered. */
template <class TTarget>
bool IsInPlay(const TWeakObjectPtr<TTarget>& Target)
{
	return Target.IsValid() && Target->IsRegistered();
}

/** Null if no actor is chosen, or if its level is not streamed in. */
template <class TTarget>
TTarget* On(const TSoftObjectPtr<AActor>& Chosen)
{
	const AActor* Actor = Chosen.Get();
	TTarget* Found = Actor ? Actor->FindComponentByClass<TTarget>() : nullptr;
	return Found && Found->IsRegistered() ? Found : nullptr;
}

template <class TTarget, class TTest>
TTarget* First(const UWorld* World, TTest Suits)
{
	for (TObjectIterator<TTarget> It; It; ++It)
	{
		if (It->IsRegistered() && It->GetWorld() == World && Suits(**It))
		{
			return *It;
		}
	}
	return nullptr;
}

template <class TTarget>
TTarget* First(const UWorld* World)
{
	return First<TTarget>(World, [](const TTarget&) { return true; });
}
} // namespace AlmanacTargets
