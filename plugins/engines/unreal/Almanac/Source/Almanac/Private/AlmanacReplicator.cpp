#include "AlmanacReplicator.h"

#include "AlmanacBridge.h"
#include "AlmanacPack.h"
#include "AlmanacSubsystem.h"
#include "Engine/World.h"
#include "EngineUtils.h"
#include "GameFramework/PlayerController.h"
#include "Misc/App.h"
#include "Net/UnrealNetwork.h"

THIRD_PARTY_INCLUDES_START
#include "logic/courier.h"
THIRD_PARTY_INCLUDES_END

AAlmanacReplicator::AAlmanacReplicator(const FObjectInitializer& ObjectInitializer)
    : Super(ObjectInitializer)
{
	bReplicates = true;
	bOnlyRelevantToOwner = true;
	PrimaryActorTick.bCanEverTick = true;
	PrimaryActorTick.bTickEvenWhenPaused = true;
	ServerEnd = MakePimpl<AlmanacLogic::Sender>();
	ClientEnd = MakePimpl<AlmanacLogic::Receiver>();
}

void AAlmanacReplicator::ServeNewPlayers(UWorld& World)
{
	if (World.GetNetMode() != NM_DedicatedServer && World.GetNetMode() != NM_ListenServer)
	{
		return;
	}
	TSet<const AActor*> Served;
	for (TActorIterator<AAlmanacReplicator> It(&World); It; ++It)
	{
		Served.Add(It->GetOwner());
	}
	for (FConstPlayerControllerIterator It = World.GetPlayerControllerIterator(); It; ++It)
	{
		APlayerController* Player = It->Get();
		// The players of a split screen share one climate, so only the first is served.
		if (Player && !Player->IsLocalController() && Player->NetPlayerIndex == 0 &&
		    !Served.Contains(Player))
		{
			FActorSpawnParameters Parameters;
			Parameters.Owner = Player;
			World.SpawnActor<AAlmanacReplicator>(Parameters);
		}
	}
}

void AAlmanacReplicator::Tick(float DeltaSeconds)
{
	Super::Tick(DeltaSeconds);
	if (HasAuthority())
	{
		TickServer();
	}
	else
	{
		TickClient();
	}
}

void AAlmanacReplicator::GetLifetimeReplicatedProps(
    TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AAlmanacReplicator, Pack);
}

void AAlmanacReplicator::TickServer()
{
	const UAlmanacSubsystem* Subsystem = UAlmanacSubsystem::Get(this);
	if (!Subsystem || !IsValid(GetOwner()))
	{
		Destroy();
		return;
	}
	Pack = Subsystem->GetPack();
	for (const AlmanacLogic::Bytes& Piece :
	     ServerEnd->update(Subsystem->GetSession(), FApp::GetDeltaTime()))
	{
		ClientTake(AlmanacBridge::ToArray(Piece));
	}
}

// The client speaks first, because a call to one that is still loading the map is dropped.
void AAlmanacReplicator::TickClient()
{
	if (GetNetConnection() && ClientEnd->update(FApp::GetDeltaTime()))
	{
		ServerAnswer(0, true);
	}
}

void AAlmanacReplicator::ClientTake_Implementation(const TArray<uint8>& Piece)
{
	// Without a connection, a server would run this call itself.
	if (!HasAuthority())
	{
		ServerAnswer(ClientEnd
		                 ->take(AlmanacBridge::SessionOf(this), Piece.GetData(),
		                        AlmanacBridge::SizeOf(Piece))
		                 .revision,
		             false);
	}
}

void AAlmanacReplicator::ServerAnswer_Implementation(int64 Revision, bool bIsGreeting)
{
	ServerEnd->hear({Revision, bIsGreeting});
}

void AAlmanacReplicator::OnRep_Pack()
{
	if (UAlmanacSubsystem* Subsystem = UAlmanacSubsystem::Get(this))
	{
		Subsystem->SetPack(Pack.Get());
	}
}
