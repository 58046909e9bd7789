#include "AlmanacWindDriver.h"

#include "AlmanacBridge.h"
#include "AlmanacSubsystem.h"
#include "AlmanacTargets.h"
#include "Components/WindDirectionalSourceComponent.h"

void UAlmanacWindDriver::FindTargets()
{
	if (AlmanacTargets::IsInPlay(Source))
	{
		return;
	}
	RestoreSpeed();
	const auto IsDirectional = [](const UWindDirectionalSourceComponent& Candidate) {
		return !Candidate.bPointWind;
	};
	Source = Wind.IsNull()
	             ? AlmanacTargets::First<UWindDirectionalSourceComponent>(GetWorld(), IsDirectional)
	             : AlmanacTargets::On<UWindDirectionalSourceComponent>(Wind);
	if (Source.IsValid())
	{
		Source->SetMobility(EComponentMobility::Movable);
		SavedSpeed = Source->Speed;
	}
}

void UAlmanacWindDriver::Drive(UAlmanacSubsystem& Subsystem)
{
	if (Source.IsValid())
	{
		const AlmanacLogic::Outdoors Now = AlmanacLogic::outdoorsOf(Subsystem.GetSession());
		Source->SetWorldRotation(AlmanacBridge::ToVector(Now.wind).Rotation());
		Source->SetSpeed(static_cast<float>(SpeedScale * AlmanacLogic::windSpeed(Now)));
	}
}

void UAlmanacWindDriver::Restore(UAlmanacSubsystem& Subsystem)
{
	RestoreSpeed();
}

void UAlmanacWindDriver::RestoreSpeed()
{
	if (Source.IsValid())
	{
		Source->SetSpeed(SavedSpeed);
	}
}
