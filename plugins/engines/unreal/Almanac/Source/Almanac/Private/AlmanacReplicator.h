#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Info.h"
#include "Templates/PimplPtr.h"
#include "AlmanacReplicator.generated.h"

class UAlmanacPack;

namespace almanac::unreal
{
class Receiver;
class Sender;
} // namespace almanac::unreal

/** Carries the server's pack, clocks and journal to the one player who owns it. */
UCLASS(NotPlaceable, Transient)
class AAlmanacReplicator : public AInfo
{
	GENERATED_BODY()

public:
	AAlmanacReplicator(const FObjectInitializer& ObjectInitializer);

	/** On a server, spawns one for each client that has none. */
	static void ServeNewPlayers(UWorld& World);

	virtual void Tick(float DeltaSeconds) override;
	virtual void GetLifetimeReplicatedProps(
	    TArray<FLifetimeProperty>& OutLifetimeProps) const override;

private:
	void TickServer();
	void TickClient();

	UFUNCTION(Client, Reliable)
	void ClientTake(const TArray<uint8>& Piece);

	UFUNCTION(Server, Reliable)
	void ServerAnswer(int64 Revision, bool bIsGreeting);

	UFUNCTION()
	void OnRep_Pack();

	UPROPERTY(ReplicatedUsing = OnRep_Pack)
	TObjectPtr<UAlmanacPack> Pack;

	TPimplPtr<almanac::unreal::Sender> ServerEnd;
	TPimplPtr<almanac::unreal::Receiver> ClientEnd;
};
