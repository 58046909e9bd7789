#include "AlmanacSkyDriver.h"

#include "AlmanacBridge.h"
#include "AlmanacSubsystem.h"
#include "AlmanacTargets.h"
#include "Components/SkyAtmosphereComponent.h"
#include "Components/SkyLightComponent.h"

void UAlmanacSkyDriver::FindTargets()
{
	if (!AlmanacTargets::IsInPlay(Atmosphere))
	{
		RestoreAtmosphere();
		Atmosphere = AlmanacTargets::First<USkyAtmosphereComponent>(GetWorld());
		SavedLuminance =
		    Atmosphere.IsValid() ? Atmosphere->SkyLuminanceFactor : FLinearColor::White;
	}
	if (!AlmanacTargets::IsInPlay(SkyLight))
	{
		RestoreSkyLight();
		SkyLight = AlmanacTargets::First<USkyLightComponent>(GetWorld());
		SavedIntensity = SkyLight.IsValid() ? SkyLight->Intensity : 1.0f;
	}
}

void UAlmanacSkyDriver::Drive(UAlmanacSubsystem& Subsystem)
{
	const AlmanacLogic::Outdoors Now = AlmanacLogic::outdoorsOf(Subsystem.GetSession());
	if (Atmosphere.IsValid())
	{
		const FLinearColor Wanted =
		    SavedLuminance *
		    AlmanacBridge::ToColor(AlmanacLogic::atmosphereShare(Now, Subsystem.bSunIsDriven));
		// Each change has the atmosphere's tables worked out again.
		if (!Wanted.Equals(Atmosphere->SkyLuminanceFactor, 0.002f * Wanted.G))
		{
			Atmosphere->SetSkyLuminanceFactor(Wanted);
		}
	}
	if (SkyLight.IsValid())
	{
		const bool bCapturesSky = Atmosphere.IsValid() && SkyLight->bRealTimeCapture;
		const double Share = bCapturesSky ? 1.0 : NightShare + AlmanacLogic::skyLightShare(Now);
		SkyLight->SetIntensity(SavedIntensity * static_cast<float>(Share));
	}
}

void UAlmanacSkyDriver::Restore(UAlmanacSubsystem& Subsystem)
{
	RestoreAtmosphere();
	RestoreSkyLight();
}

void UAlmanacSkyDriver::RestoreAtmosphere()
{
	if (Atmosphere.IsValid())
	{
		Atmosphere->SetSkyLuminanceFactor(SavedLuminance);
	}
}

void UAlmanacSkyDriver::RestoreSkyLight()
{
	if (SkyLight.IsValid())
	{
		SkyLight->SetIntensity(SavedIntensity);
	}
}
